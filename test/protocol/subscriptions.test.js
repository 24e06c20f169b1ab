import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import * as sse from "graphql-sse";
import * as ws from "graphql-ws";
import WebSocket from "ws";
import { startServer, tokenFor } from "./server.js";

const retryAttempts = 600;
const pause = () => sleep(50);

const clients = {
  "graphql-ws": (url, headers) =>
    ws.createClient({
      url: url.replace("http", "ws"),
      webSocketImpl: WebSocket,
      connectionParams: headers,
      retryAttempts,
      retryWait: pause,
      shouldRetry: () => true, // by default it gives up on a refused connection
    }),
  "graphql-sse": (url, headers) => sse.createClient({ url, headers, retryAttempts, retry: pause }),
};

const standings = { query: `subscription { standings(leaderboardId: "b") { top { score isViewer } } }` };
const history = { query: `subscription { history { views { nodes { itemId } } } }` };
const addScore = `mutation { submitScore(input: {leaderboardId: "b", userId: "ann", score: 5}) { changed } }`;
const topOf = (score) => ({ data: { standings: { top: [{ score, isViewer: true }] } } });

/** Skips events until one is as expected, since a state may be sent twice. */
async function until(events, expected) {
  for (;;) {
    const { value, done } = await events.next();
    assert.ok(!done, `ended before ${JSON.stringify(expected)}`);
    if (isDeepStrictEqual(value, expected)) return;
    assert.equal(value.errors, undefined);
  }
}

async function rest(events) {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
}

for (const [name, connect] of Object.entries(clients)) {
  async function setUp(t, ...tokenFlags) {
    const server = await startServer();
    await server.run(`mutation { createLeaderboard(input: {id: "b", operator: ADD}) { __typename } }`);
    const client = connect(server.url, { Authorization: `Bearer ${tokenFor("ann", ...tokenFlags)}` });
    t.after(async () => {
      await client.dispose();
      await server.stop();
    });
    return { server, client };
  }

  describe(name, { timeout: 120_000 }, () => {
    test("follows standings until the leaderboard is deleted", async (t) => {
      const { server, client } = await setUp(t);
      const events = client.iterate(standings);
      assert.deepEqual((await events.next()).value, { data: { standings: { top: [] } } });
      await server.run(addScore);
      await until(events, topOf(5));
      await server.run(`mutation { deleteLeaderboard(id: "b") { deletedId } }`);
      assert.deepEqual((await rest(events)).at(-1), { data: { standings: null } });
    });

    test("follows a history, and writes to it", async (t) => {
      const { client } = await setUp(t);
      const events = client.iterate(history);
      assert.deepEqual((await events.next()).value, { data: { history: { views: { nodes: [] } } } });
      assert.deepEqual(await rest(client.iterate({ query: `mutation { recordView(input: {itemId: "a"}) { view { itemId } } }` })), [
        { data: { recordView: { view: { itemId: "a" } } } },
      ]);
      await until(events, { data: { history: { views: { nodes: [{ itemId: "a" }] } } } });
      await events.return();
    });

    test("carries on after a restart", async (t) => {
      const { server, client } = await setUp(t);
      const events = client.iterate(standings);
      await server.run(addScore);
      await until(events, topOf(5));
      await server.restart();
      await server.run(addScore);
      await until(events, topOf(10));
      await events.return();
    });

    test("reports refusals with their codes", async (t) => {
      const { client } = await setUp(t);
      for (const [query, code] of [
        [`subscription { history(userId: "bob") { id } }`, "FORBIDDEN"],
        [`subscription { standings(leaderboardId: "unknown") { id } }`, "NOT_FOUND"],
        [`subscription { unknown }`, "GRAPHQL_VALIDATION_FAILED"],
      ]) {
        // graphql-ws throws the errors of a query that is not valid.
        const errors = await rest(client.iterate({ query })).then(([event]) => event.errors, (thrown) => thrown);
        assert.equal(errors[0].extensions.code, code);
      }
    });

    test("learns that its token has expired", async (t) => {
      const { client } = await setUp(t, "--expires-in", "4s");
      const events = await rest(client.iterate(history));
      assert.ok(events[0].data.history);
      assert.equal(events.at(-1).errors[0].extensions.code, "UNAUTHENTICATED");
    });
  });
}
