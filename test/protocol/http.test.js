import assert from "node:assert/strict";
import { test } from "node:test";
import { auditServer } from "graphql-http";
import { startServer } from "./server.js";

test("all 61 audits of GraphQL over HTTP pass", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const results = await auditServer({ url: server.url });
  const failures = results.filter(({ status }) => status !== "ok").map(({ id, name, reason }) => `${id} ${name}: ${reason}`);
  assert.deepEqual(failures, []);
  assert.equal(results.length, 61);
});
