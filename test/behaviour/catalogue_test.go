package behaviour_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// catalogue is an application's item endpoint.
type catalogue struct {
	url string

	mu sync.Mutex
	// items holds each one's JSON by "list/id". With none, the catalogue is down.
	items map[string]string
	asked []string
}

func startCatalogue(t *testing.T, items map[string]string) *catalogue {
	c := &catalogue{items: items}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var question struct {
			ListID string
			IDs    []string
		}
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&question))
		assert.Equal(t, "Bearer shop", r.Header.Get("Authorization"))
		c.mu.Lock()
		defer c.mu.Unlock()
		c.asked = append(c.asked, question.ListID+": "+strings.Join(question.IDs, " "))
		if c.items == nil {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		var found []string
		for _, id := range question.IDs {
			if item, known := c.items[question.ListID+"/"+id]; known {
				found = append(found, item)
			}
		}
		_, _ = fmt.Fprintf(w, `{"items": [%s]}`, strings.Join(found, ","))
	}))
	t.Cleanup(server.Close)
	c.url = server.URL
	return c
}

func (c *catalogue) serve(t *testing.T, store *testkit.Store, flags ...string) *testkit.Server {
	return store.Serve(t, append(flags, "--item-url", c.url, "--item-token", "shop")...)
}

func (c *catalogue) stock(items map[string]string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.items = items
}

func (c *catalogue) calls() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.asked)
}

const titlesQuery = `{ history(userId: "ann") { totalCount views { nodes { item { title } } } } }`

func TestMissingItemsComeFromTheCatalogueInOneCall(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		shop := startCatalogue(t, map[string]string{
			"default/lamp": `{"id": "lamp", "title": "Lamp", "url": "/lamp", "imageUrl": "/lamp.png", "attributes": [{"key": "price", "value": "9"}], "hidden": true}`,
			"default/own":  `{"id": "own", "title": "Theirs", "url": "/theirs"}`,
			"films/lamp":   `{"id": "lamp", "title": "A film"}`,
		})
		server := shop.serve(t, store)
		ann := annsHistory(server)
		ann.in("films").configure(5, nil)
		server.Must(`mutation { updateItems(inputs: {itemId: "own", title: "Ours"}) { item { title } } }`, nil)
		ann.view("delisted", "own", "unknown", "lamp")
		ann.setHidden(true, "delisted")
		ann.holds("lamp", "unknown", "own")
		require.Empty(t, shop.calls())

		for range 2 {
			require.JSONEq(t, `[
				{"item": {"title": "Lamp", "url": "/lamp", "imageUrl": "/lamp.png", "attributes": [{"key": "price", "value": "9"}]}},
				{"item": null},
				{"item": {"title": "Ours", "url": null, "imageUrl": null, "attributes": null}}
			]`, ann.field(`views { nodes { item { title url imageUrl attributes { key value } } } }`).At("history.views.nodes"))
		}
		require.Equal(t, []string{"default: lamp unknown"}, shop.calls())

		reply := server.As(t, "bob").Must(`mutation { recordViews(inputs: [
			{itemId: "lamp", listId: "films"}, {itemId: "lamp"}, {itemId: "x"}, {itemId: "y", listId: "films"}, {itemId: "x"}
		]) { view { item { title } } } }`, nil)
		require.Equal(t, `"A film"`, reply.At("recordViews.0.view.item.title"))
		require.Equal(t, `"Lamp"`, reply.At("recordViews.1.view.item.title"))
		require.ElementsMatch(t, []string{"films: lamp y", "default: x"}, shop.calls()[1:])

		server.Stop()
		dump := store.Dump(t)
		require.Equal(t, []string{"sourced:default:lamp", "sourced:films:lamp"}, dump.Mentioning("sourced:"), "made-up ids take no room")
		require.Positive(t, dump["sourced:default:lamp"].TTL)
		require.Equal(t, `"Lamp"`, shop.serve(t, store).Must(titlesQuery, nil).At("history.views.nodes.0.item.title"))
		require.Equal(t, []string{"default: unknown"}, shop.calls()[3:], "another server shares the answers")
	})
}

func TestItemsFollowTheCatalogueAfterTheirTTL(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		shop := startCatalogue(t, map[string]string{})
		server := shop.serve(t, store, "--item-ttl", "50ms")
		annsHistory(server).view("lamp")
		for _, title := range []string{"", "New", "Cheaper", "", "Back", ""} {
			items, want := map[string]string{}, "null"
			if title != "" {
				items["default/lamp"], want = `{"id": "lamp", "title": "`+title+`"}`, `{"title":"`+title+`"}`
			}
			shop.stock(items)
			awaitReply(server.Client, titlesQuery, "history.views.nodes.0.item", want)
		}
		server.Stop()
		require.Empty(t, store.Dump(t).Mentioning("sourced:"))
	})
}

func TestAnOutageOfTheCatalogueHidesAndLosesNoView(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		shop := startCatalogue(t, map[string]string{
			"default/lamp": `{"id": "lamp", "title": "Lamp"}`, "default/bad": `{"id": "bad", "url": "javascript:alert(1)"}`,
		})
		server := shop.serve(t, store, "--item-ttl", "1ns")
		ann := annsHistory(server)
		ann.view("bad", "unknown", "lamp")
		requireTitles := func(want string, messages ...string) {
			t.Helper()
			reply := server.Post(titlesQuery, nil)
			require.JSONEq(t, want, reply.At("history.views.nodes"))
			var got []string
			for _, err := range reply.Errors {
				require.Equal(t, "UNAVAILABLE", err.Extensions.Code)
				got = append(got, err.Message)
			}
			require.ElementsMatch(t, messages, got)
		}
		const invalid, silent = "item: the catalogue sent an item that is not valid", "item: the catalogue did not answer"
		requireTitles(`[{"item": {"title": "Lamp"}}, {"item": null}, {"item": null}]`, invalid)
		require.Contains(t, server.Output.String(), `item \"bad\": url: must be`)

		shop.stock(nil)
		reply := server.Post(`mutation { recordView(input: {userId: "ann", itemId: "new"}) { view { itemId item { title } } } }`, nil)
		require.JSONEq(t, `{"itemId": "new", "item": null}`, reply.At("recordView.view"))
		requireTitles(`[{"item": null}, {"item": {"title": "Lamp"}}, {"item": null}, {"item": null}]`, silent, invalid)
		ann.holds("new", "lamp", "unknown", "bad")

		live := server.Subscribe(t, testkit.SSE, "subscription "+titlesQuery, nil)
		require.Equal(t, "4", live.Next().At("history.totalCount"))
		shop.stock(map[string]string{"default/new": `{"id": "new", "title": "New"}`})
		live.Until("history.views.nodes.0.item", `{"title":"New"}`)
	})
}
