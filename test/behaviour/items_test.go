package behaviour_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const updateItemsMutation = `mutation($in: [UpdateItemInput!]!) { updateItems(inputs: $in) { item { title url imageUrl attributes { key value } } } }`

func TestAnOmittedItemFieldStaysAndNullClearsIt(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		h.view("a")
		h.of("bob").view("a")
		for _, step := range []struct{ change, want string }{
			{`{}`, `null`},
			{`{"title": "Lamp", "url": "/lamp"}`, `{"title": "Lamp", "url": "/lamp", "imageUrl": null, "attributes": null}`},
			{
				`{"imageUrl": "/lamp.png", "attributes": [{"key": "price", "value": "9"}]}`,
				`{"title": "Lamp", "url": "/lamp", "imageUrl": "/lamp.png", "attributes": [{"key": "price", "value": "9"}]}`,
			},
			{`{"url": null, "attributes": null}`, `{"title": "Lamp", "url": null, "imageUrl": "/lamp.png", "attributes": null}`},
			{`{"title": null, "imageUrl": null}`, `null`},
		} {
			input := testkit.Vars{"itemId": "a"}
			require.NoError(t, json.Unmarshal([]byte(step.change), &input))
			require.JSONEq(t, step.want, h.Must(updateItemsMutation, testkit.Vars{"in": []any{input}}).At("updateItems.0.item"))
			for _, viewer := range []userHistory{h, h.of("bob")} {
				reply := viewer.field(`views { nodes { item { title url imageUrl attributes { key value } } } }`)
				require.JSONEq(t, step.want, reply.At("history.views.nodes.0.item"))
			}
		}
	})
}

func TestEveryKindOfViewHasItsOwnListsItem(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		films := h.in("films").configure(5, nil)
		setProfileName(h.Client, "a", "A user, not an item")
		updated := h.Post(`mutation { updateItems(inputs: [
			{itemId: "a", title: "Anvil"}, {itemId: "a", listId: "nowhere", title: "x"}, {itemId: "a", listId: "films", title: "Alien"}
		]) { item { title } } }`, nil)
		require.JSONEq(t, `[{"item": {"title": "Anvil"}}, null, {"item": {"title": "Alien"}}]`, updated.At("updateItems"))
		require.Equal(t, []string{"[updateItems 1] NOT_FOUND"}, pathsAndCodes(updated))

		written := h.As(t, "ann").Must(`mutation {
			one: recordView(input: {itemId: "a"}) { view { item { title } } }
			many: recordViews(inputs: [{itemId: "a", listId: "films"}, {itemId: "b"}, {itemId: "a"}]) { view { item { title } } }
		}`, nil)
		for path, want := range map[string]string{"one": `"Anvil"`, "many.0": `"Alien"`, "many.2": `"Anvil"`} {
			require.Equal(t, want, written.At(path+".view.item.title"), path)
		}
		require.Equal(t, "null", written.At("many.1.view.item"))
		read := films.field(`
			a: views { nodes { item { title } } } b: views { edges { node { item { title } } } }
			viewsOf(itemIds: ["x", "a"]) { item { title } }`)
		for _, path := range []string{"a.nodes.0", "b.edges.0.node", "viewsOf.1"} {
			require.Equal(t, `"Alien"`, read.At("history."+path+".item.title"), path)
		}
	})
}
