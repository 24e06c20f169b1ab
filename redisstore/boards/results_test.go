package boards_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore/boards"
)

// finalRun changes final standings at random, and knows what their results must be.
type finalRun struct {
	*testing.T
	store  *boards.Store
	st     *leaderboard.Standings
	random *rand.Rand
	// top is the ranking at finalAt.
	top             []leaderboard.Entry
	hidden, removed map[string]bool
}

const finalPlayers = 24

var finalEnd = time.Date(2024, 1, 3, 0, 0, 0, 0, time.UTC)

func TestResultsStayAsTheyWereWhateverHappensToTheRanking(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *boards.Store{
		"embedded": func(t *testing.T) *boards.Store { return openBoards(t, embeddedConn(t), &testkit.Store{Prefix: "t"}) },
		"redis": func(t *testing.T) *boards.Store {
			server := testkit.StartRedis(t)
			return openBoards(t, redisconn.Patient(server.Client), server.Store())
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := open(t)
			for i, ties := range slices.Repeat([]leaderboard.TieRule{leaderboard.FirstToReach, leaderboard.Shared, leaderboard.Dense}, 2) {
				settings := boardSettings(fmt.Sprint("b", i), leaderboard.AllTime)
				settings.Ties, settings.EndsAt, settings.FinalAfterSeconds = ties, &finalEnd, new(0)
				if i >= 3 {
					settings.Tiebreakers = []leaderboard.Tiebreaker{{Name: "t", Order: leaderboard.LowestFirst}}
				}
				seed := rand.Uint64()
				t.Log(settings.ID, "has the seed", seed)
				run := finalRun{T: t, store: store, random: rand.New(rand.NewPCG(seed, 0)), hidden: map[string]bool{}, removed: map[string]bool{}}
				run.begin(settings)
				for range 50 {
					run.change()
					run.check()
				}
			}
		})
	}
}

func (r *finalRun) user() string { return fmt.Sprint("u", r.random.IntN(finalPlayers+4)) }

// put imports an entry. Few scores and stamps make for many ties.
func (r *finalRun) put(user string) {
	entry := archive.Entry{UserID: user, Score: new(float64(r.random.IntN(12)-3) / 2), ReachedAt: finalEnd.Add(-time.Hour), Sequence: 1 + r.random.Int64N(3)}
	for range r.st.Board.Tiebreakers {
		entry.Tiebreakers = append(entry.Tiebreakers, float64(r.random.IntN(2)))
	}
	if r.random.IntN(2) == 0 {
		entry.Metadata, entry.Segments = new(r.user()), []string{r.user()}
	}
	_, _, err := r.store.PutEntries(r.Context(), r.st, []archive.Entry{entry})
	require.NoError(r, err)
}

func (r *finalRun) setHidden(user string, hidden bool) {
	_, err := r.store.SetHidden(r.Context(), leaderboard.Ruling{LeaderboardID: r.st.Board.ID, UserID: user, Imposed: hidden})
	require.NoError(r, err)
	r.hidden[user] = hidden
}

func (r *finalRun) read(questions ...leaderboard.Question) *leaderboard.Reading {
	reading := &leaderboard.Reading{Standings: r.st, Top: finalPlayers, Questions: questions}
	r.store.Read(r.Context(), reading)
	require.NoError(r, reading.Err)
	return reading
}

// begin fills the standings during an import, which keeps them from being frozen.
func (r *finalRun) begin(settings *leaderboard.Settings) {
	board, err := r.store.PutLeaderboard(r.Context(), &archive.Leaderboard{Settings: *settings})
	require.NoError(r, err)
	r.st, err = board.Standings(nil, nil, nil)
	require.NoError(r, err)
	for i := range finalPlayers {
		r.put(fmt.Sprint("u", i))
	}
	for range 6 {
		r.setHidden(r.user(), true)
	}
	r.top = r.read().Best
	require.NoError(r, r.store.FinishImport(r.Context(), board, nil, nil))
	r.check()
}

func (r *finalRun) change() {
	switch user := r.user(); r.random.IntN(6) {
	case 0:
		_, _, err := r.store.RemoveEntry(r.Context(), r.st.Board.ID, user, nil)
		require.NoError(r, err)
		r.removed[user] = true
	case 1:
		r.put(user)
	case 2: // a backup brings a row back
		row := r.top[r.random.IntN(len(r.top))]
		require.NoError(r, r.store.PutResults(r.Context(), r.st, []archive.Result{{Entry: *archive.EntryOf(r.st, row), Position: row.Position, Rank: row.Rank}}))
		r.removed[row.UserID] = false
	default:
		r.setHidden(user, !r.hidden[user] && r.random.IntN(2) == 0)
	}
}

func (r *finalRun) check() {
	questions := []leaderboard.Question{
		{Kind: leaderboard.AskResults, Size: finalPlayers},
		{Kind: leaderboard.AskResults, Offset: r.random.IntN(finalPlayers), Size: r.random.IntN(8)},
	}
	for range 4 {
		questions = append(questions, leaderboard.Question{Kind: leaderboard.AskResult, UserID: r.user()})
	}
	reading := r.read(questions...)
	for i, q := range questions {
		want := &leaderboard.Results{Final: leaderboard.Final{Total: len(r.top), Unannounced: true}, Entries: []leaderboard.Entry{}}
		for _, row := range r.top {
			switch isAsked := row.UserID == q.UserID || row.Position > q.Offset && row.Position <= q.Offset+q.Size; {
			case !isAsked || r.removed[row.UserID]:
			case r.hidden[row.UserID]:
				want.Withheld = append(want.Withheld, row.Position)
			default:
				want.Entries = append(want.Entries, row)
			}
		}
		require.Equal(r, want, reading.Results(i), "%+v", q)
	}
}
