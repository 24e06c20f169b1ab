import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "graphql";
import { expect, test } from "./fixtures";
import { credentialFlags, tokenFor } from "./topmost";

const example = "../../examples/web";
const manual = readFileSync("../../docs/clients.md", "utf8");

function codeBlocks(language: string) {
  return [...manual.matchAll(/^```(\w+)\n(.*?)^```/gms)].filter((m) => m[1] === language).map((m) => m[2] ?? "");
}

/** Imports the manual's JavaScript block that exports `name`, aimed at the test's server. */
function load(name: string, url: string) {
  const code = codeBlocks("js").find((block) => block.includes(`function ${name}(`)) ?? "";
  const file = test.info().outputPath("block.mjs");
  writeFileSync(file, code.replaceAll("http://127.0.0.1:8080", url));
  return import(file).then((module) => module[name]);
}

test("the manual's codegen.ts is the example's", () => {
  expect(codeBlocks("ts")).toEqual([readFileSync(`${example}/codegen.ts`, "utf8")]);
});

test("the manual's Apollo cache joins a history's pages, and keeps filtered ones apart", async ({ topmost }) => {
  await topmost.start("--demo");
  // Apollo is among the example's packages.
  symlinkSync(resolve(example, "node_modules"), test.info().outputPath("node_modules"));
  const cache = (await load("createCache", topmost.url))();
  const text = `query ($after: String, $except: [ID!]) {
    history(userId: "u87") {
      __typename id
      views(first: 2, after: $after, except: $except) { edges { cursor node { itemId } } pageInfo { endCursor } }
    }
  }`;
  const query = parse(text);
  async function fetchPage(variables: object) {
    cache.writeQuery({ query, variables, data: await topmost.run(text, variables) });
    return cache.readQuery({ query, variables }).history.views;
  }
  const viewsOf = (...itemIds: string[]) => ({ edges: itemIds.map((itemId) => ({ node: { itemId } })) });

  const { pageInfo } = await fetchPage({});
  expect(await fetchPage({ except: ["p1"] })).toMatchObject(viewsOf("p2", "p3"));
  expect(await fetchPage({ after: pageInfo.endCursor })).toMatchObject(viewsOf("p1", "p2", "p3", "p4"));
});

test("the manual's urql client queries, writes and subscribes as the token's user", async ({ topmost }) => {
  await topmost.start("--demo", ...credentialFlags);
  const client = (await load("createUrql", topmost.url))(tokenFor("u87"));
  const [query, subscription] = codeBlocks("graphql");
  const score = await topmost.scoreOf("campaign", "u87");
  const mine = expect.objectContaining({ isViewer: true, score: score + 5 });

  let top: unknown;
  const live = client.subscription(subscription, {}).subscribe(({ data }: { data?: { standings: { top: [] } } }) => {
    top = data?.standings.top;
  });
  await expect.poll(() => top).toBeDefined();
  await client.mutation(`mutation { submitScore(input: {leaderboardId: "campaign", score: 5}) { changed } }`, {});
  await expect.poll(() => top).toContainEqual(mine);
  live.unsubscribe();

  expect((await client.query(query, {})).data.leaderboard.standings.top).toContainEqual(mine);
});

test("the manual's retry counts a score once when the answer is lost", async ({ topmost }) => {
  await topmost.start("--demo", ...credentialFlags);
  const submitScore = await load("submitScore", topmost.url);
  const before = await topmost.scoreOf("campaign", "u87");

  const realFetch = fetch;
  globalThis.fetch = async (...request) => {
    globalThis.fetch = realFetch;
    await realFetch(...request);
    throw new TypeError("The connection dropped");
  };
  const token = tokenFor("u87");
  expect(await submitScore(token, { leaderboardId: "campaign", score: 5 })).toMatchObject({ replayed: true });
  expect(await topmost.scoreOf("campaign", "u87")).toBe(before + 5);

  await expect(submitScore(token, { leaderboardId: "arena", score: 5 })).rejects.toMatchObject({
    cause: { extensions: { code: "FORBIDDEN" } },
  });
});
