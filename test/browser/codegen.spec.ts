import { spawnSync } from "node:child_process";
import { expect, test } from "./fixtures";
import { credentialFlags } from "./topmost";

function codegen(schema: string, ...flags: string[]) {
  const env = { ...process.env, SCHEMA: schema };
  const run = spawnSync("npx", ["graphql-codegen", ...flags], { cwd: "../../examples/web", env, encoding: "utf8" });
  expect(run.status, run.stdout + run.stderr).toBe(0);
}

test("anonymous introspection generates the same types as the schema file", async ({ topmost }) => {
  await topmost.start(...credentialFlags);
  codegen("../../schema.graphqls");
  codegen(`${topmost.url}/graphql`, "--check");
});
