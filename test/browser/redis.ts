import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { launch } from "./processes";

/** A real Redis, whose data outlasts a restart. */
export class Redis {
  stop = async () => {};
  readonly flags: string[];

  constructor(
    private readonly port: number,
    private readonly dir: string,
  ) {
    this.flags = ["--redis-url", `redis://127.0.0.1:${port}`, "--open"];
  }

  run(...command: string[]): string {
    return spawnSync("redis-cli", ["-p", String(this.port), ...command], { encoding: "utf8" }).stdout.trim();
  }

  async start() {
    mkdirSync(this.dir, { recursive: true });
    const port = String(this.port);
    const args = ["--bind", "127.0.0.1", "--port", port, "--dir", this.dir, "--appendonly", "yes"];
    const isReady = async () => this.run("ping").includes("PONG");
    this.stop = (await launch("redis-server", args, isReady)).stop;
  }
}
