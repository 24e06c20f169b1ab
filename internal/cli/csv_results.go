package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer/sheet"
)

// exportResults writes a page at a time. No row ever moves, so the pages fit together whatever happens between them.
func exportResults(ctx context.Context, job sheet.Export, to io.Writer) (summary string, _ error) {
	st := job.Standings
	page, err := resultsFrom(ctx, job, 0)
	if err != nil {
		return "", err
	}
	total := page.Total
	var withheld []int
	var readErr error
	count, err := job.Write(ctx, to, func(yield func(leaderboard.Entry) bool) {
		for next := valid.MaxCount; readErr == nil; next += valid.MaxCount {
			withheld = append(withheld, page.Withheld...)
			for _, entry := range page.Entries {
				if !yield(entry) {
					return
				}
			}
			if next >= total {
				return
			}
			if page, readErr = resultsFrom(ctx, job, next); readErr == nil && page.Total != total {
				readErr = leaderboard.CutShort(st.Board.ID)
			}
		}
	})
	return fmt.Sprintf("Exported %s of %q, %s, which had %s when it became final.",
		archive.Plural(count, "result", "results"), st.Board.ID, st.Name, archive.Plural(total, "entry", "entries")) + withheldNote(withheld), cmp.Or(err, readErr)
}

// resultsFrom reads the page after an offset, or says why the standings have no results.
func resultsFrom(ctx context.Context, job sheet.Export, offset int) (*leaderboard.Results, error) {
	st := job.Standings
	if !st.GetsResults() {
		return nil, fmt.Errorf("%s of %q never becomes final: that takes finalAfterSeconds, a period other than ROLLING, and for ALL_TIME also endsAt", st.Name, st.Board.ID)
	}
	reading := &leaderboard.Reading{Standings: st, Questions: []leaderboard.Question{{Kind: leaderboard.AskResults, Offset: offset, Size: valid.MaxCount}}}
	job.Store.Read(ctx, reading)
	switch {
	case reading.Err != nil:
		return nil, reading.Err
	case reading.Final != nil:
		return reading.Results(0), nil
	case reading.Importing:
		return nil, leaderboard.HalfImported(st.Board.ID)
	case offset > 0:
		return nil, leaderboard.CutShort(st.Board.ID)
	}
	var hint string
	if st.Period != leaderboard.AllTime {
		hint = "; pick earlier standings with --periods-ago or --at"
	}
	return nil, fmt.Errorf("%s of %q is not final until %s%s", st.Name, st.Board.ID, st.FinalAt().Format(time.RFC3339Nano), hint)
}
