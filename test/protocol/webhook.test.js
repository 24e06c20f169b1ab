import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { importSample } from "./samples.js";
import { startServer } from "./server.js";

const newSecret = () => `whsec_${randomBytes(32).toString("base64")}`;

async function startReceiver(t, pay) {
  process.env.TOPMOST_WEBHOOK_SECRET = newSecret();
  const { prizeReceiver } = await importSample("prizes.md", "standardwebhooks");
  const receiver = prizeReceiver(pay).listen(0, "127.0.0.1");
  await once(receiver, "listening");
  t.after(() => receiver.close().closeAllConnections());
  return `http://127.0.0.1:${receiver.address().port}/`;
}

test("the receiver in docs/prizes.md pays each winner once, though it fails halfway", { timeout: 60_000 }, async (t) => {
  const paid = new Map();
  let calls = 0;
  const url = await startReceiver(t, async ({ key, userId, amount }) => {
    if (++calls === 2) throw new Error("the bank is closed");
    if (!paid.has(key)) paid.set(key, `${userId} ${amount}`);
  });
  const server = await startServer({ TOPMOST_WEBHOOK_URL: url, TOPMOST_WEBHOOK_SECRET: process.env.TOPMOST_WEBHOOK_SECRET });
  t.after(server.stop);
  const scores = ["ada", "zoë", "bo", "cy"].map((user, i) => `{leaderboardId: "sprint", userId: "${user}", score: ${i}}`);
  await server.run(`mutation {
    createLeaderboard(input: {id: "sprint", operator: BEST, order: LOWEST_FIRST}) { __typename }
    submitScores(inputs: [${scores}]) { changed }
  }`);
  const { now } = await server.run("{ now }");
  await server.run(`mutation { updateLeaderboard(input: {id: "sprint", endsAt: "${now}", finalAfterSeconds: 5}) { __typename } }`);

  while (calls < 5) await sleep(20, null, { signal: t.signal });
  assert.deepEqual([...paid.values()], ["ada 500", "zoë 200", "bo 100"]);
});

const signed = (secret, body, now = new Date()) => ({
  "webhook-id": "msg_1",
  "webhook-timestamp": String(Math.floor(now / 1000)),
  "webhook-signature": new Webhook(secret).sign("msg_1", now, body),
});
const wonBy = (userId) => JSON.stringify({ type: "standings.final", data: { leaderboardId: "sprint", results: [{ userId, rank: 1 }] } });

test("it pays each prize once, though a restored store names another winner", async (t) => {
  const keys = new Set();
  const url = await startReceiver(t, ({ key }) => keys.add(key));
  for (const body of [wonBy("ada"), wonBy("cy")]) {
    assert.equal((await fetch(url, { method: "POST", headers: signed(process.env.TOPMOST_WEBHOOK_SECRET, body), body })).status, 204);
  }
  assert.equal(keys.size, 1);
});

test("it pays nothing for a message that another secret signed, or none", async (t) => {
  const pay = t.mock.fn();
  const url = await startReceiver(t, pay);
  const body = wonBy("eve");
  const signedWith = (secret) => signed(secret, body);
  for (const headers of [{}, signedWith(newSecret())]) {
    assert.equal((await fetch(url, { method: "POST", headers, body })).status, 401);
  }
  assert.equal(pay.mock.callCount(), 0);
  assert.equal((await fetch(url, { method: "POST", headers: signedWith(process.env.TOPMOST_WEBHOOK_SECRET), body })).status, 204);
  assert.equal(pay.mock.callCount(), 1);
});
