package resolvers

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
)

// sliceSize is how many inputs go to the store at once: a few milliseconds' worth for Redis.
const sliceSize = 250

var errNotTried = fault.Outage("not tried, because the store failed on an earlier input", nil)

// write is a mutation that takes one input or many.
type write[Input, In, Out, Payload any] struct {
	// prepare authorises an input, and converts it for the store.
	prepare func(Input) (In, error)
	store   func(context.Context, []*batch.Job[In, Out])
	// answer makes the payloads of the jobs that worked, and joins their profiles or items.
	answer func(context.Context, []*batch.Job[In, Out]) []*Payload
}

func (w write[Input, In, Out, Payload]) one(ctx context.Context, input Input) (*Payload, error) {
	jobs := w.apply(ctx, []Input{input})
	if jobs[0].Err != nil {
		return nil, jobs[0].Err
	}
	return w.answer(ctx, jobs)[0], nil
}

// many applies inputs in order. One that fails is nil, with an error at its index.
func (w write[Input, In, Out, Payload]) many(ctx context.Context, inputs []Input) ([]*Payload, error) {
	if err := valid.Length("inputs", len(inputs)); err != nil {
		return nil, err
	}
	jobs := w.apply(ctx, inputs)
	answers := w.answer(ctx, slices.DeleteFunc(slices.Clone(jobs), func(job *batch.Job[In, Out]) bool { return job.Err != nil }))
	payloads := make([]*Payload, len(jobs))
	for i, job := range jobs {
		if job.Err != nil {
			addErrorAt(ctx, i, job.Err)
			continue
		}
		payloads[i], answers = answers[0], answers[1:]
	}
	return payloads, nil
}

// addErrorAt reports why an element of the list being resolved is null.
func addErrorAt(ctx context.Context, index int, err error) {
	graphql.AddError(ctx, gqlerror.WrapPath(append(graphql.GetPath(ctx), ast.PathIndex(index)), err))
}

func (w write[Input, In, Out, Payload]) apply(ctx context.Context, inputs []Input) []*batch.Job[In, Out] {
	jobs := make([]*batch.Job[In, Out], len(inputs))
	for i := range jobs {
		jobs[i] = new(batch.Job[In, Out])
	}
	// After an outage the later slices are not tried, since each could wait out a timeout.
	for from := 0; from < len(jobs); from += sliceSize {
		slice := upTo(sliceSize, jobs[from:])
		for i, job := range slice {
			job.In, job.Err = w.prepare(inputs[from+i])
		}
		w.store(ctx, slice)
		if slices.ContainsFunc(slice, func(job *batch.Job[In, Out]) bool { return leaderboard.StoreIsDown(job.Err) }) {
			batch.Fail(jobs[from+len(slice):], errNotTried)
			break
		}
	}
	return jobs
}
