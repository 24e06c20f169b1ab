import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./processes";

/** A real Redis, whose data outlasts a restart. */
export class Redis {
  stop = async () => {};
  readonly flags: string[];

  constructor(
    readonly port: number,
    private readonly dir: string,
  ) {
    this.flags = ["--redis-url", `redis://127.0.0.1:${port}`, "--open"];
  }

  run(...command: string[]): string {
    return spawnSync("redis-cli", ["-p", String(this.port), ...command], { encoding: "utf8" }).stdout.trim();
  }

  async start(...options: string[]) {
    mkdirSync(this.dir, { recursive: true });
    await this.launch("--appendonly", "yes", ...options);
  }

  /** Starts it as the sentinel of a master named "main". */
  async watch(master: Redis) {
    mkdirSync(this.dir, { recursive: true });
    const config = join(this.dir, "sentinel.conf");
    writeFileSync(config, `sentinel monitor main 127.0.0.1 ${master.port} 1\n`);
    await this.launch(config, "--sentinel");
  }

  private async launch(...first: string[]) {
    const args = [...first, "--bind", "127.0.0.1", "--port", String(this.port), "--dir", this.dir];
    const isReady = async () => this.run("ping").includes("PONG");
    this.stop = (await launch("redis-server", args, isReady)).stop;
  }
}
