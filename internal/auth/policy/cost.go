package policy

import (
	"cmp"
	"time"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/tree"
)

// No argument sizes these lists, so their lengths are assumed.
const (
	assumedLists      = 5
	assumedAttributes = 10
)

// The rows that the store holds for its own work, besides those that it returns.
const (
	// A merge holds a slice of views, as read and as written.
	mergeRows = 2 * history.MergeSlice
	// A sweep for one user holds every history list, and a slice of the leaderboards.
	sweepRows = history.MaxLists + leaderboard.SweepSize
)

// How many searches some reads are worth, by Redis's time. Finding a user's own row in a list of them is one.
const (
	runSearches = 2
	// findSearches is for a user's row that is found by itself, ahead of a run.
	findSearches = 2
	// teamSearches is for the row of a user's team.
	teamSearches = 2*findSearches + runSearches
)

// The work of some writes, in a history of the greatest capacity.
const (
	removalWork = 15 * time.Microsecond // for each item
	clearWork   = 40 * time.Millisecond
	claimWork   = 10 * time.Millisecond
)

// defaultPageSize cannot be in the schema, where a default for `first` would rule out `last`.
const defaultPageSize = 50

// Cost is what one use of a field asks for.
type Cost struct {
	// Rows is how many rows it reads or writes. What is selected under the field
	// is asked of each.
	Rows int
	// IsAssumed says that Rows is a guess, and the list may turn out longer.
	IsAssumed bool
	// ExtraRows are read beside Rows, and cost only memory.
	ExtraRows int
	// WorkingRows are held only while a root field runs. Such fields of a request run one at a time.
	WorkingRows int
	// Searches is how many places the store must find, which is far more work
	// than reading the next row of a run.
	Searches int
	// Scripts is how many runs of a script it needs, besides the one that any root field may.
	Scripts int
	// Work is the time that it takes besides its rows, searches and scripts.
	Work time.Duration
	// Elements is the length of a list that comes with its parent, and so needs no read.
	Elements int
	// Inputs is the size of a batch, for the rate limit.
	Inputs int
	// Sessions is how many guest sessions it starts.
	Sessions int
}

// CostOf prices a field by its arguments.
func CostOf(field *tree.Field) Cost {
	r, listed := rules[fieldName{field.Object(), field.Name}]
	if !listed {
		return Cost{}
	}
	return r.cost(field)
}

// PageSize returns how many rows Standings.entries asks for.
func PageSize(field *tree.Field) int {
	return *cmp.Or(tree.OptionalArg[int](field, "first"), tree.OptionalArg[int](field, "last"), new(defaultPageSize))
}

func fixed(cost Cost) func(*tree.Field) Cost {
	return func(*tree.Field) Cost { return cost }
}

var (
	free         = fixed(Cost{})
	oneSearch    = fixed(searches(1))
	oneScript    = fixed(Cost{Scripts: 1})
	ownScript    = fixed(Cost{Rows: 1, Scripts: 1})
	oneRun       = fixed(run(1))
	tier         = fixed(Cost{Rows: 1, Searches: findSearches, Scripts: 1})
	findAndRun   = fixed(Cost{Rows: 1, Searches: findSearches + runSearches})
	result       = fixed(Cost{Rows: 1, Searches: leaderboard.CursorWeight})
	clearing     = fixed(Cost{Work: clearWork})
	claim        = fixed(Cost{WorkingRows: mergeRows, Work: claimWork})
	attributes   = fixed(Cost{Elements: assumedAttributes})
	tiebreakers  = fixed(Cost{Elements: leaderboard.MaxTiebreakers})
	guestSession = fixed(Cost{Sessions: 1})
)

func rows(n int) func(*tree.Field) Cost    { return fixed(Cost{Rows: n}) }
func assumed(n int) func(*tree.Field) Cost { return fixed(Cost{Rows: n, IsAssumed: true}) }
func working(n int) func(*tree.Field) Cost { return fixed(Cost{WorkingRows: n}) }

// run is n neighbouring rows. Even a read of none counts as a row.
func run(n int) Cost { return Cost{Rows: max(1, n), Searches: runSearches} }

func searches(n int) Cost { return Cost{Rows: max(1, n), Searches: max(1, n)} }

func searchForEach(ids string) func(*tree.Field) Cost {
	return func(f *tree.Field) Cost { return searches(length[string](f, ids)) }
}

// withYesterday adds a search for each row's rankYesterday. The store finds that for all rows of a reading, if any selects it.
func withYesterday(cost func(*tree.Field) Cost) func(*tree.Field) Cost {
	return func(f *tree.Field) Cost {
		c := cost(f)
		if f.Root.Selects("Entry", "rankYesterday") {
			c.Searches += c.Rows
		}
		return c
	}
}

func batch(f *tree.Field) Cost {
	n := length[any](f, "inputs")
	return Cost{Rows: max(1, n), Inputs: n}
}

// top also reads the viewer's row.
func top(f *tree.Field) Cost { return run(count(f, "first") + 1) }

func around(f *tree.Field) Cost {
	return Cost{Rows: count(f, "above") + 1 + count(f, "below"), Searches: findSearches + runSearches}
}

func entriesPage(f *tree.Field) Cost {
	cost := run(inRange(PageSize(f)))
	cost.Searches += cursorSearches(f, "after") + cursorSearches(f, "before")
	return cost
}

func cursorSearches(f *tree.Field, name string) int {
	if tree.Arg[string](f, name) == "" {
		return 0
	}
	return leaderboard.CursorWeight
}

// removal goes by the values in its input, nearly all of which are ids.
func removal(f *tree.Field) Cost { return Cost{Work: time.Duration(f.Values) * removalWork} }

// teams and team also find the viewer's team.
func teams(f *tree.Field) Cost {
	return Cost{Rows: count(f, "first") + 1, Searches: runSearches + teamSearches}
}

func team(*tree.Field) Cost { return Cost{Rows: 1, ExtraRows: 1, Searches: 2 * teamSearches} }

// resultsPage finds a later position as a cursor's place is found. All first pages share one read.
func resultsPage(f *tree.Field) Cost {
	cost := run(count(f, "first"))
	if tree.Arg[int](f, "offset") > 0 {
		cost.Searches += leaderboard.CursorWeight
	}
	return cost
}

func cohortsPage(f *tree.Field) Cost { return searches(count(f, "first")) }

func overtaken(f *tree.Field) Cost {
	return Cost{Rows: min(count(f, "first"), leaderboard.MaxOvertaken)}
}

// viewsPage also finds each item to leave out.
func viewsPage(f *tree.Field) Cost {
	return Cost{Rows: max(1, count(f, "first")), ExtraRows: history.SpareViews, Scripts: 1, Searches: length[string](f, "except")}
}

func viewsOf(f *tree.Field) Cost {
	cost := searches(length[string](f, "itemIds"))
	cost.Scripts = 1
	return cost
}

// popular holds both rankings of a window, whatever it returns of them.
func popular(f *tree.Field) Cost {
	return Cost{Rows: max(1, min(count(f, "first"), history.MostPopular)), ExtraRows: 2 * history.MostPopular, Scripts: 1}
}

// leaderboardsPage reads one more, to see whether there is a next page.
func leaderboardsPage(f *tree.Field) Cost {
	return Cost{Rows: count(f, "first") + 1, ExtraRows: leaderboard.LeastListed, Searches: 1}
}

// restrictionsPage reads one user more, and a user can have both a ban and a hiding.
func restrictionsPage(f *tree.Field) Cost {
	n := count(f, "first") + 1
	return Cost{Rows: n, ExtraRows: n, Searches: 1}
}

func count(f *tree.Field, name string) int { return inRange(tree.Arg[int](f, name)) }

func length[T any](f *tree.Field, name string) int { return inRange(len(tree.Arg[[]T](f, name))) }

// inRange returns 0 for a number that is out of range, since the resolver will refuse it.
func inRange(n int) int {
	if n < 0 || n > valid.MaxCount {
		return 0
	}
	return n
}
