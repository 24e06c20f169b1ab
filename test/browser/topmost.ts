import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { answers, launch, type Running } from "./processes";

const binary = resolve(process.env.TOPMOST_BIN ?? "../../topmost");
const jwtSecret = "a-secret-for-the-browser-tests-only";
// An empty environment keeps the developer's REDIS_URL and TOPMOST_* away from the server.
const env = {};

export const apiKey = "an-api-key-for-the-browser-tests-only";
export const credentialFlags = ["--api-key", apiKey, "--jwt-secret", jwtSecret];

export function tokenFor(userId: string) {
  return execFileSync(binary, ["token", userId, "--jwt-secret", jwtSecret], { env, encoding: "utf8" }).trim();
}

/** A real server, with the embedded store unless it is given a Redis. */
export class Topmost {
  /** Variables for the next start. */
  readonly env: Record<string, string> = { ...env };
  /** Flags for every start. */
  readonly flags: string[] = [];
  private running?: Running;
  private secured = false;

  constructor(
    readonly url: string,
    private readonly dataDir: string,
    /** Where it keeps the demo's data for later tests. */
    private readonly demoDir: string,
  ) {}

  async start(...given: string[]) {
    const flags = [...this.flags, ...given];
    const embedded = !flags.includes("--redis-url");
    if (embedded && flags.includes("--demo") && !existsSync(this.dataDir)) await this.copyDemo();
    await this.launch(embedded ? ["--data-dir", this.dataDir, ...flags] : flags);
  }

  /** Making the demo takes far longer than copying it. Its periods begin on the hour, so a copy is good for one. */
  private async copyDemo() {
    const demo = join(this.demoDir, String(Math.floor(Date.now() / 3_600_000)));
    if (!existsSync(demo)) {
      await this.launch(["--data-dir", demo, "--demo"]);
      await this.stop();
    }
    cpSync(demo, this.dataDir, { recursive: true });
  }

  private async launch(flags: string[]) {
    const args = ["--listen", new URL(this.url).host, "--shutdown-delay", "0s", ...flags];
    this.secured = flags.includes(apiKey);
    this.running = await launch(binary, args, answers(`${this.url}/readyz`), { env: this.env });
  }

  async stop() {
    await this.running?.stop();
  }

  /** Begins its shutdown delay, which `stop` cuts short. */
  terminate() {
    this.running?.child.kill("SIGTERM");
  }

  /** Its connections stay open, and get no answer. */
  freeze() {
    this.running?.child.kill("SIGSTOP");
  }

  thaw() {
    this.running?.child.kill("SIGCONT");
  }

  create(input: object) {
    return this.run("mutation ($input: CreateLeaderboardInput!) { createLeaderboard(input: $input) { __typename } }", {
      input: { operator: "ADD", ...input },
    });
  }

  update(input: object) {
    return this.run("mutation ($input: UpdateLeaderboardInput!) { updateLeaderboard(input: $input) { __typename } }", {
      input,
    });
  }

  submitAll(inputs: object[]) {
    return this.run("mutation ($inputs: [SubmitScoreInput!]!) { submitScores(inputs: $inputs) { changed } }", {
      inputs,
    });
  }

  /** Runs an operation as the application's backend would. */
  async run(query: string, variables = {}) {
    const response = await fetch(`${this.url}/graphql`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(this.secured && { Authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    expect(errors).toBeUndefined();
    return data;
  }

  submit(leaderboardId: string, userId: string, score: number) {
    return this.run("mutation ($input: SubmitScoreInput!) { submitScore(input: $input) { changed } }", {
      input: { leaderboardId, userId, score },
    });
  }

  async scoreOf(id: string, userId: string): Promise<number> {
    const { leaderboard } = await this.run(
      "query ($id: ID!, $userId: ID) { leaderboard(id: $id) { standings { entry(userId: $userId) { score } } } }",
      { id, userId },
    );
    return leaderboard.standings.entry?.score ?? 0;
  }

  async viewedBy(userId: string): Promise<string[]> {
    const { history } = await this.run(
      "query ($userId: ID) { history(userId: $userId) { views(first: 100) { nodes { itemId } } } }",
      { userId },
    );
    return history.views.nodes.map((view: { itemId: string }) => view.itemId);
  }
}
