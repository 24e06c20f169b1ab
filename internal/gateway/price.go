package gateway

import (
	"cmp"
	"slices"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/auth/policy"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/tree"
)

const (
	// maxRows bounds the work for Redis: rows asked for, plus one for each read.
	maxRows = 3500
	// maxFields bounds the work on the reply: each field, times the rows it is asked of.
	maxFields = 100_000
)

// What gqlgen takes to execute an operation.
const (
	// fieldBytes is held for each field of a reply, besides its name and any text in it.
	fieldBytes = 128
	// Each element of a list has a goroutine, and a read has a deeper one while it waits.
	elementBytes = 2560
	readBytes    = 8 << 10
	// listWorkers is how many elements of one list run at once: worker_limit in gqlgen.yml.
	listWorkers = 100
)

// price is what some fields ask for.
type price struct {
	rows, searches int
	// fields and cards count those of the reply, and values those in all arguments.
	fields, cards, values int
	// heldBytes last until the reply is made. stackBytes are for the goroutines that can run at once.
	heldBytes, stackBytes int
}

// operationPrice adds what only root fields ask for.
type operationPrice struct {
	price
	// calls counts root fields, or their inputs for batches.
	calls, sessions int
}

// priceOperation refuses an operation that is past the limits.
func priceOperation(asked *tree.Tree, allowance auth.Allowance) (operationPrice, error) {
	p, workingRows := operationPrice{price: priceObject(asked.Roots)}, 0
	for _, field := range asked.Roots {
		cost := policy.CostOf(field)
		p.calls += max(1, cost.Inputs)
		p.sessions += cost.Sessions
		workingRows = max(workingRows, cost.WorkingRows)
	}
	p.heldBytes += workingRows * quota.RowBytes
	switch {
	case p.rows > maxRows:
		return p, tooComplex("asks for more than %d rows", maxRows)
	case p.fields > maxFields:
		return p, tooComplex("asks for more than %d fields over all its rows", maxFields)
	case p.values > allowance.Values:
		return p, tree.TooManyValues(allowance.Values)
	}
	return p, nil
}

// priceObject returns the price of these fields of one object.
func priceObject(fields []*tree.Field) (p price) {
	for i, field := range fields {
		cost := policy.CostOf(field)
		p.rows += cost.Rows
		// Aliases would otherwise multiply a row's longest text at almost no charge.
		if cost.Rows == 0 && slices.ContainsFunc(fields[:i], func(earlier *tree.Field) bool { return earlier.Name == field.Name }) {
			p.rows++
		}
		p.searches += cost.Searches
		p.fields++
		p.values += field.Values
		// A name is in a buffer that doubles as it grows.
		p.heldBytes += fieldBytes + 2*len(field.Alias)
		if !field.Root.Is("Subscription", "standings") { // whose rows the feed's turn reads and reserves
			p.heldBytes += (cost.Rows + cost.ExtraRows) * quota.RowBytes
		}
		if cost.Rows > 0 || field == field.Root {
			p.stackBytes += readBytes
		}
		if len(field.Fields) == 0 {
			continue
		}
		objects := priceObjects(cmp.Or(cost.Rows, cost.Elements, 1), field)
		switch field.Definition.Type.Name() {
		case "User", "Item":
			if slices.ContainsFunc(field.Fields, needsCard) {
				p.cards++
			}
		case "Entry", "View", "Attribute": // the row writers take only their JSON, which they meter
			objects.heldBytes, objects.stackBytes = 0, 0
		}
		p.add(objects)
	}
	return p
}

func needsCard(field *tree.Field) bool { return field.Name != "id" && field.Name != "__typename" }

// priceObjects returns the price of what a field selects of n objects, if gqlgen executes that.
func priceObjects(n int, field *tree.Field) price {
	each := priceObject(field.Fields)
	if each.fields > maxFields { // the operation will be refused, and a product could overflow
		n = 1
	}
	workers := min(n, listWorkers)
	return price{
		rows: n * each.rows, searches: n * each.searches, fields: n * each.fields, cards: n * each.cards, values: n * each.values,
		heldBytes: n * each.heldBytes, stackBytes: workers*each.stackBytes + max(0, workers-1)*elementBytes,
	}
}

func (p *price) add(more price) {
	p.rows += more.rows
	p.searches += more.searches
	p.fields += more.fields
	p.cards += more.cards
	p.values += more.values
	p.heldBytes += more.heldBytes
	p.stackBytes += more.stackBytes
}

func (p price) bytes() int { return p.heldBytes + p.stackBytes }

// unpricedBytes returns what a list takes for being longer than its price assumed.
func unpricedBytes(field *tree.Field, length int) int {
	cost := policy.CostOf(field)
	if !cost.IsAssumed || length <= cost.Rows {
		return 0
	}
	extra := length - cost.Rows
	return extra*quota.RowBytes + priceObjects(extra, field).bytes()
}
