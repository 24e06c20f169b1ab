package upgrade_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// historyAdditions each store one kind of addition, on a server with guests.
var historyAdditions = map[string]func(testkit.Client){
	"guest's view":  func(c testkit.Client) { c.NewGuest().Mutate(`recordView(input: {itemId: "a"})`) },
	"guest's pause": func(c testkit.Client) { c.NewGuest().Mutate(`setHistoryPaused(input: {paused: true})`) },
	"guest's clear": func(c testkit.Client) { c.NewGuest().Mutate(`clearHistory(input: {})`) },
	"claim": func(c testkit.Client) {
		c.Mutate(`claimGuest(userId: "ann", guestToken: "` + c.NewGuest().Credential + `")`)
	},
	"hidden item": func(c testkit.Client) { c.Mutate(`updateItems(inputs: {itemId: "a", hidden: true})`) },
	"removal": func(c testkit.Client) {
		c.Mutate(`removeViews(input: {userId: "ann", itemIds: "a", forGood: true})`)
	},
	"span": func(c testkit.Client) {
		c.Mutate(`clearHistory(input: {userId: "ann", since: "2024-01-01T00:00:00Z", forGood: true})`)
	},
}

func TestAnAdditionToHistoriesRaisesTheFormatOfTheStoreAndItsExport(t *testing.T) {
	t.Parallel()
	for name, add := range historyAdditions {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			from, into := testkit.SharedRedis(t), testkit.SharedRedis(t)
			add(from.Serve(t, "--guest-secret", testkit.GuestSecret).Client)
			requireNoReleasedStart(t, from)
			into.MustRun(t, "", "import", export(t, from, "2"))
			requireNoReleasedStart(t, into)
		})
	}
}

func TestWhatStoresNothingNewInAHistoryIsNoAddition(t *testing.T) {
	t.Parallel()
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"items": [{"id": "a", "title": "A"}]}`)
	}))
	defer shop.Close()
	store := testkit.SharedRedis(t)
	current := store.Serve(t, "--guest-secret", testkit.Secret, "--item-url", shop.URL)
	guest := current.NewGuest()
	current.Mutate(`recordView(input: {userId: "ann", itemId: "a", keepMetadata: true})`, `updateItems(inputs: {itemId: "a", hidden: false})`)
	reply := current.Must(`{ exportUser(userId: "ann") history(userId: "ann") { views(except: "b", since: "2024-01-01T00:00:00Z") { nodes { item { title } } } } }`, nil)
	require.Equal(t, `"A"`, reply.At("history.views.nodes.0.item.title"))
	requireFormat(t, store, "1")
	code, output := runReleased(t, store, "export", "-")
	require.Zero(t, code, output)

	// The released server has the same secret for users' tokens.
	released := serveReleased(t, store)
	released.As(t, "ann").Must(`{ history { id } }`, nil)
	for _, token := range []string{guest.Credential, strings.TrimPrefix(guest.Credential, "guest.")} {
		require.Equal(t, http.StatusUnauthorized, released.With(token).Post(`{ history { id } }`, nil).Status)
	}
}

func TestAnExportIsOfTheFirstVersionOnceTheAdditionsToHistoriesHaveGone(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	server := store.Serve(t).Client
	for _, name := range []string{"hidden item", "removal", "span"} {
		historyAdditions[name](server)
	}
	server.Mutate(`updateItems(inputs: {itemId: "a", hidden: false})`, `clearHistory(input: {userId: "ann"})`)
	code, output := runReleased(t, testkit.SharedRedis(t), "import", export(t, store, "1"))
	require.Zero(t, code, output)
}

func TestTheReleasedACLRuleAllowsAShop(t *testing.T) {
	t.Parallel()
	node, store := startWithReleasedRule(t)
	server := store.Serve(t, "--guest-secret", testkit.GuestSecret, "--max-guests", "1")
	for _, add := range historyAdditions {
		add(server.Client)
	}
	server.Mutate(`recordViews(inputs: [{userId: "bob", itemId: "a"}, {userId: "bob", itemId: "b", viewedAt: "2024-01-01T00:00:00Z"}])`)
	reply := server.Must(`{ exportUser(userId: "ann") history(userId: "bob") { totalCount views(offset: 1) { nodes { itemId } } } }`, nil)
	require.Equal(t, "1", reply.At("history.totalCount"))
	store.MustRun(t, "", "export", "-", "--user", "ann")
	server.Mutate(`eraseUser(userId: "ann")`)
	requireNoDenials(t, node)
}
