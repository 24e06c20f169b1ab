// Package exported_test stands for another module that was written against the
// released top-level packages. It imports nothing internal, and must keep
// compiling as it is. Where an argument has an internal type, it passes nil, a
// constant, or a value that an exported name gave it.
package exported_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
	"github.com/topmost/topmost/resolvers"
)

// These give each argument and field a value of exactly its released type.
var (
	text    string
	ids     []string
	number  int
	score   float64
	flag    bool
	instant time.Time
)

// root resolves Query.now by itself.
type root struct{}

func (root) History() graph.HistoryResolver           { return nil }
func (root) Mutation() graph.MutationResolver         { return nil }
func (root) Query() graph.QueryResolver               { return stoppedClock{} }
func (root) Standings() graph.StandingsResolver       { return nil }
func (root) Subscription() graph.SubscriptionResolver { return nil }

type stoppedClock struct{ graph.QueryResolver }

func (stoppedClock) Now(context.Context) (*time.Time, error) {
	now := time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
	return &now, nil
}

func TestTheSchemaRunsWithAnotherModulesResolvers(t *testing.T) {
	config := graph.Config{Resolvers: root{}, Directives: graph.DirectiveRoot{}, Complexity: graph.ComplexityRoot{}}
	exec := executor.New(graph.NewExecutableSchema(config))
	ctx := graphql.StartOperationTrace(t.Context())
	operation, errs := exec.CreateOperationContext(ctx, &graphql.RawParams{Query: `{ now }`})
	require.Empty(t, errs)
	respond, ctx := exec.DispatchOperation(ctx, operation)
	require.JSONEq(t, `{"now": "2026-03-04T12:00:00.000Z"}`, string(respond(ctx).Data))
}

func TestScalarsReadAndWrite(t *testing.T) {
	require.Equal(t, "7", rewritten[int](t, graph.UnmarshalInt, graph.MarshalInt, int64(7)))
	require.Equal(t, "1.5", rewritten[float64](t, graph.UnmarshalFloat, graph.MarshalFloat, 1.5))
	require.Equal(t, `"2026-03-04T11:00:00.000Z"`, rewritten[time.Time](t, graph.UnmarshalDateTime, graph.MarshalDateTime, "2026-03-04T12:00:00+01:00"))
}

func rewritten[T any](t *testing.T, read func(any) (T, error), write func(T) graphql.Marshaler, raw any) string {
	value, err := read(raw)
	require.NoError(t, err)
	var out strings.Builder
	write(value).MarshalGQL(&out)
	return out.String()
}

// scorer resolves submitScore by itself, and leaves the rest to root.
type scorer struct {
	root
	graph.MutationResolver
}

func (s scorer) Mutation() graph.MutationResolver { return s }

func (scorer) SubmitScore(_ context.Context, in graph.SubmitScoreInput) (*graph.SubmitScorePayload, error) {
	return &graph.SubmitScorePayload{PreviousScore: &in.Score}, nil
}

func TestAnotherModulesResolversGetOnlyWhatTheyKnow(t *testing.T) {
	exec := executor.New(graph.NewExecutableSchema(graph.Config{Resolvers: scorer{}}))
	ctx := graphql.StartOperationTrace(t.Context())
	operation, errs := exec.CreateOperationContext(ctx, &graphql.RawParams{Query: `mutation {
		plain: submitScore(input: {leaderboardId: "b", score: 7}) { previousScore overtaken { rank } }
		more: submitScore(input: {leaderboardId: "b", score: 7, segments: ["DE"]}) { previousScore }
	}`})
	require.Empty(t, errs)
	respond, ctx := exec.DispatchOperation(ctx, operation)
	response := respond(ctx)
	require.JSONEq(t, `{"plain": {"previousScore": 7, "overtaken": []}, "more": null}`, string(response.Data))
	require.ErrorContains(t, response.Errors, "cannot answer this")
}

// The rest only has to compile.

var (
	_ map[graph.SubmitScoreInput]graph.SubmitScorePayload
	_ map[graph.SubmitScorePayload]bool
)

func decodedBy[T any](func(context.Context, any) (T, error), T) bool { return true }

// gives requires a call to return a T and an error.
func gives[T any](T, error) {}

var (
	_ = decodedBy(graph.UnmarshalClearHistoryInput, graph.ClearHistoryInput{UserID: &text, ListID: &text, Since: &instant, Until: &instant})
	_ = decodedBy(graph.UnmarshalConfigureHistoryListInput, graph.ConfigureHistoryListInput{ID: text, Capacity: &number, RetentionSeconds: &number})
	_ = decodedBy(graph.UnmarshalCreateLeaderboardInput, graph.CreateLeaderboardInput{
		ID: text, Name: &text, Order: nil,
		Operator: "ADD", Ties: nil, Periods: nil,
		TimeZone: &text, StartsAt: &instant, EndsAt: &instant,
		RetentionSeconds: &number, ClientWrites: &flag,
	})
	_ = decodedBy(graph.UnmarshalMergeHistoryInput, graph.MergeHistoryInput{FromUserID: text, IntoUserID: text})
	_ = decodedBy(graph.UnmarshalRecordViewInput, graph.RecordViewInput{UserID: &text, ListID: &text, ItemID: text, ViewedAt: &instant, Metadata: &text})
	_ = decodedBy(graph.UnmarshalRemoveEntryInput, graph.RemoveEntryInput{LeaderboardID: text, UserID: text})
	_ = decodedBy(graph.UnmarshalRemoveViewsInput, graph.RemoveViewsInput{UserID: &text, ListID: &text, ItemIds: ids})
	_ = decodedBy(graph.UnmarshalSetBannedInput, graph.SetBannedInput{LeaderboardID: text, UserID: text, Banned: flag})
	_ = decodedBy(graph.UnmarshalSetHistoryPausedInput, graph.SetHistoryPausedInput{UserID: &text, Paused: flag})
	_ = decodedBy(graph.UnmarshalSubmitScoreInput, graph.SubmitScoreInput{
		LeaderboardID: text, UserID: &text, Score: score,
		Operator: nil, At: &instant, Metadata: &text,
		IdempotencyKey: &text,
	})
	_ = decodedBy(graph.UnmarshalUpdateItemInput, graph.UpdateItemInput{
		ListID: &text, ItemID: text, Title: graphql.OmittableOf(&text),
		URL: graphql.OmittableOf(&text), ImageURL: graphql.OmittableOf(&text), Attributes: graph.UpdateItemInput{}.Attributes,
	})
	_ = decodedBy(graph.UnmarshalUpdateLeaderboardInput, graph.UpdateLeaderboardInput{
		ID: text, Name: graphql.OmittableOf(&text), StartsAt: graphql.OmittableOf(&instant),
		EndsAt: graphql.OmittableOf(&instant), RetentionSeconds: graphql.OmittableOf(&number), ClientWrites: graphql.OmittableOf(&flag),
	})
	_ = decodedBy(graph.UnmarshalUpdateProfileInput, graph.UpdateProfileInput{
		UserID: &text, Name: graphql.OmittableOf(&text), AvatarURL: graphql.OmittableOf(&text),
		Attributes: graph.UpdateProfileInput{}.Attributes,
	})
)

var (
	_ = graph.ClearHistoryPayload{RemovedCount: number, History: nil}
	_ = graph.ConfigureHistoryListPayload{List: nil}
	_ = graph.CreateLeaderboardPayload{Leaderboard: nil}
	_ = graph.DeleteLeaderboardPayload{DeletedID: &text}
	_ = graph.EraseUserPayload{UserID: text}
	_ = graph.MergeHistoryPayload{Histories: nil}
	_ = graph.RecordViewPayload{View: nil, History: nil}
	_ = graph.RemoveEntryPayload{RemovedCount: number, Leaderboard: nil}
	_ = graph.RemoveViewsPayload{RemovedCount: number, History: nil}
	_ = graph.SetBannedPayload{Banned: flag, Leaderboard: nil}
	_ = graph.SetHistoryPausedPayload{Histories: nil}
	_ = graph.SubmitScorePayload{
		Entry: nil, PreviousRank: &number, PreviousScore: &score,
		Changed: flag, Replayed: flag, Leaderboard: nil,
	}
	_ = graph.UpdateItemPayload{Item: nil}
	_ = graph.UpdateLeaderboardPayload{Leaderboard: nil}
	_ = graph.UpdateProfilePayload{User: nil}
)

var _ = func(ctx context.Context) string {
	attribute, _ := graph.UnmarshalAttributeInput(ctx, nil)
	return attribute.Key + attribute.Value
}

var _ = func(ctx context.Context, r graph.ResolverRoot) {
	_, _ = r.Query().Leaderboard(ctx, text)
	_, _ = r.Query().Leaderboards(ctx, &number, &text)
	_, _ = r.Query().History(ctx, &text, &text)
	_, _ = r.Query().HistoryLists(ctx)
	_, _ = r.Query().User(ctx, text)
	_, _ = r.Query().Viewer(ctx)
	gives[*time.Time](r.Query().Now(ctx))

	gives[int](r.Standings().TotalCount(ctx, nil))
	_, _ = r.Standings().Top(ctx, nil, &number, &text)
	_, _ = r.Standings().Entry(ctx, nil, &text)
	_, _ = r.Standings().Around(ctx, nil, &text, &number, &number)
	_, _ = r.Standings().Among(ctx, nil, ids)
	_, _ = r.Standings().Entries(ctx, nil, &number, &text, &number, &text, &number)

	gives[int](r.History().TotalCount(ctx, nil))
	gives[bool](r.History().Paused(ctx, nil))
	_, _ = r.History().Views(ctx, nil, &number, &text, &number)
	_, _ = r.History().ViewsOf(ctx, nil, ids)

	_, _ = r.Subscription().Standings(ctx, text, nil)
	_, _ = r.Subscription().History(ctx, &text, &text)
}

// No mutation names an internal type, so another module can spell each in full.
var _ interface {
	CreateLeaderboard(ctx context.Context, input graph.CreateLeaderboardInput) (*graph.CreateLeaderboardPayload, error)
	UpdateLeaderboard(ctx context.Context, input graph.UpdateLeaderboardInput) (*graph.UpdateLeaderboardPayload, error)
	DeleteLeaderboard(ctx context.Context, id string) (*graph.DeleteLeaderboardPayload, error)
	SubmitScore(ctx context.Context, input graph.SubmitScoreInput) (*graph.SubmitScorePayload, error)
	SubmitScores(ctx context.Context, inputs []graph.SubmitScoreInput) ([]*graph.SubmitScorePayload, error)
	RemoveEntry(ctx context.Context, input graph.RemoveEntryInput) (*graph.RemoveEntryPayload, error)
	SetBanned(ctx context.Context, input graph.SetBannedInput) (*graph.SetBannedPayload, error)
	RecordView(ctx context.Context, input graph.RecordViewInput) (*graph.RecordViewPayload, error)
	RecordViews(ctx context.Context, inputs []graph.RecordViewInput) ([]*graph.RecordViewPayload, error)
	RemoveViews(ctx context.Context, input graph.RemoveViewsInput) (*graph.RemoveViewsPayload, error)
	ClearHistory(ctx context.Context, input graph.ClearHistoryInput) (*graph.ClearHistoryPayload, error)
	MergeHistory(ctx context.Context, input graph.MergeHistoryInput) (*graph.MergeHistoryPayload, error)
	SetHistoryPaused(ctx context.Context, input graph.SetHistoryPausedInput) (*graph.SetHistoryPausedPayload, error)
	ConfigureHistoryList(ctx context.Context, input graph.ConfigureHistoryListInput) (*graph.ConfigureHistoryListPayload, error)
	UpdateProfile(ctx context.Context, input graph.UpdateProfileInput) (*graph.UpdateProfilePayload, error)
	UpdateProfiles(ctx context.Context, inputs []graph.UpdateProfileInput) ([]*graph.UpdateProfilePayload, error)
	UpdateItems(ctx context.Context, inputs []graph.UpdateItemInput) ([]*graph.UpdateItemPayload, error)
	EraseUser(ctx context.Context, userID string) (*graph.EraseUserPayload, error)
} = graph.MutationResolver(nil)

var _ = func(boards *redisstore.Store, cards *profiles.Store) (*executor.Executor, *ast.Schema) {
	return resolvers.New(resolvers.Config{Store: boards, Profiles: cards, Hub: nil, SelfServiceProfiles: flag})
}

// No other module can spell these functions' arguments.
var (
	_, _    = profiles.New, redisstore.Open
	_, _, _ = (*profiles.Store).UpdateUser, (*profiles.Store).UpdateItem, (*redisstore.Store).Entries
)

var _ = func(ctx context.Context, s *profiles.Store) []error {
	_ = s.Users(ctx, ids, flag)
	_ = s.Items(ctx, text, ids)
	return []error{s.EraseUser(ctx, text), s.Export(ctx, nil)}
}

var _ = func(ctx context.Context, s *redisstore.Store) []error {
	board, _ := s.Leaderboard(ctx, text)
	_ = graph.CreateLeaderboardPayload{Leaderboard: board}
	_, _ = s.Leaderboards(ctx, text, number)
	_, _ = s.CreateLeaderboard(ctx, nil)
	_, _ = s.UpdateLeaderboard(ctx, text, nil)
	_, _ = s.PutLeaderboard(ctx, nil)
	gives[bool](s.DeleteLeaderboard(ctx, text))
	_, _ = s.Submit(ctx, nil)
	number, _, _ = s.RemoveEntry(ctx, text, text)
	_, _ = s.SetBanned(ctx, text, text, flag)
	number, number, _ = s.PutEntries(ctx, nil, nil)
	_, _ = s.Top(ctx, nil, number, text)
	_, _ = s.Around(ctx, nil, text, number, number)
	_, _ = s.Among(ctx, nil, ids)
	gives[time.Time](s.Now(ctx))
	return []error{s.Ready(ctx), s.EraseUser(ctx, text), s.Export(ctx, nil)}
}

var _ = func(ctx context.Context, s *redisstore.Store, payload graph.RecordViewPayload) []error {
	history := *payload.History
	list, _ := s.List(ctx, text)
	_, _ = s.Lists(ctx)
	_, _ = s.Record(ctx, history)
	_, _ = s.Newest(ctx, history, number)
	_, _ = s.Views(ctx, history, number, number, nil)
	_, _ = s.ViewsOf(ctx, history, ids)
	gives[int](s.RemoveViews(ctx, history, ids))
	gives[int](s.Clear(ctx, history, &instant, &instant))
	gives[bool](s.Paused(ctx, text))
	gives[time.Duration](s.UntilViewExpires(ctx, history))
	return []error{
		s.ConfigureList(ctx, list), s.SetPaused(ctx, text, flag), s.MergeHistory(ctx, text, text),
		s.PutViews(ctx, history, nil, flag), s.PutCleared(ctx, history, instant),
	}
}
