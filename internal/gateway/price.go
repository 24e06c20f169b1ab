package gateway

import (
	"cmp"
	"fmt"
	"slices"
	"time"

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
	// maxSearches keeps the one script that reads a standings from holding Redis for 50 ms.
	maxSearches = 2000
	// maxWork bounds what a caller with a rate limit can have done before paying it off.
	maxWork = time.Second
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
	rows int
	work time.Duration
	// fields and cards count those of the reply, and values those in all arguments.
	fields, cards, values int
	// heldBytes last until the reply is made. stackBytes are for the goroutines that can run at once.
	heldBytes, stackBytes int
}

// operationPrice adds what only root fields ask for.
type operationPrice struct {
	price
	// reading is the work of decoding, parsing and validating the request.
	reading time.Duration
	// calls is what the rate limit charges: all the work, and at least one for each root field or input of a batch.
	calls, sessions int
}

// priceOperation returns the price of an operation, for which some bytes were reserved while it was read.
func priceOperation(asked *tree.Tree, reserved int) operationPrice {
	p, workingRows := operationPrice{price: priceObject(asked.Roots), reading: workOfBytes(reserved)}, 0
	for _, field := range asked.Roots {
		cost := policy.CostOf(field)
		p.calls += max(1, cost.Inputs)
		p.sessions += cost.Sessions
		workingRows = max(workingRows, cost.WorkingRows)
	}
	p.heldBytes += workingRows * quota.RowBytes
	p.work += time.Duration(p.cards) * cardWork
	p.calls = max(1, p.calls, callsFor(p.work+p.reading))
	return p
}

// checkLimits refuses an operation that is past them.
func checkLimits(asked *tree.Tree, p operationPrice, allowance auth.Allowance) error {
	var excess string
	switch {
	case p.rows > maxRows:
		excess = fmt.Sprintf("%d rows", maxRows)
	case p.fields > maxFields:
		excess = fmt.Sprintf("%d fields over all its rows", maxFields)
	case p.values > allowance.Values:
		return tree.TooManyValues(allowance.Values)
	case slices.ContainsFunc(asked.Roots, searchesTooMuch):
		excess = fmt.Sprintf("%d searches in one leaderboard", maxSearches)
	case p.work > maxWork && !allowance.Unmetered:
		excess = fmt.Sprintf("the work of %d calls", callsFor(maxWork))
	default:
		return nil
	}
	return tooComplex("asks for more than %s; %s", excess, explain(asked, p))
}

// searchesTooMuch counts as if all that a root field asks of one leaderboard were about the same standings.
func searchesTooMuch(root *tree.Field) bool {
	searches := 0
	for _, field := range root.Below {
		if field.Object() == "Standings" || field.Is("Leaderboard", "tier") {
			searches += policy.CostOf(field).Searches
		}
	}
	return searches > maxSearches
}

// priceObject returns the price of these fields of one object.
func priceObject(fields []*tree.Field) (p price) {
	for i, field := range fields {
		cost := policy.CostOf(field)
		p.rows += cost.Rows
		// Aliases would otherwise multiply a row's longest text at almost no charge.
		if cost.Rows == 0 && slices.ContainsFunc(fields[:i], func(earlier *tree.Field) bool { return earlier.Name == field.Name }) {
			p.rows++
			p.work += rowWork
		}
		p.work += workOf(field, cost)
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
		objects := priceObjects(objectsOf(cost), field)
		if isCard(field) && slices.ContainsFunc(field.Fields, needsCard) {
			p.cards++
		}
		if hasRowWriter(field) { // which takes only its JSON, and meters that
			objects.heldBytes, objects.stackBytes, objects.work = 0, 0, 0
		}
		p.add(objects)
	}
	return p
}

// objectsOf returns how many objects a field's selection is asked of.
func objectsOf(cost policy.Cost) int { return cmp.Or(cost.Rows, cost.Elements, 1) }

func hasRowWriter(field *tree.Field) bool {
	name := field.Definition.Type.Name()
	return name == "Entry" || name == "TeamEntry" || name == "View" || name == "Attribute"
}

func isCard(field *tree.Field) bool {
	name := field.Definition.Type.Name()
	return name == "User" || name == "Team" || name == "Item"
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
		rows: n * each.rows, work: time.Duration(n) * each.work, fields: n * each.fields, cards: n * each.cards, values: n * each.values,
		heldBytes: n * each.heldBytes, stackBytes: workers*each.stackBytes + max(0, workers-1)*elementBytes,
	}
}

func (p *price) add(more price) {
	p.rows += more.rows
	p.work += more.work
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
