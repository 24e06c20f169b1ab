import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { env, startServer } from "./server.js";

test("the code in docs/security.md mints a token that the server accepts", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const page = readFileSync(new URL("../../docs/security.md", import.meta.url), "utf8");
  const code = /^```js\n(.*?)^```/ms.exec(page)[1].replace('"jose"', JSON.stringify(import.meta.resolve("jose")));
  const { topmostToken } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  process.env.TOPMOST_JWT_SECRET = env.TOPMOST_JWT_SECRET;
  assert.deepEqual(await server.run("{ viewer { id } }", await topmostToken(87)), { viewer: { id: "87" } });
});
