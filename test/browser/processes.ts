import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";

/** Starts a server, waits until `readyUrl` answers, and returns a function that stops it. */
export async function serve(command: string, args: string[], readyUrl: string, options: SpawnOptions) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr?.on("data", (chunk) => {
    log += chunk;
  });
  await once(child, "spawn");
  const closed = once(child, "close");

  while (!(await fetch(readyUrl).catch(() => undefined))?.ok) {
    if (child.exitCode !== null) throw new Error(`${command} exited:\n${log}`);
    await setTimeout(50);
  }
  return async () => {
    child.kill();
    await closed;
  };
}
