import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import getPort, { portNumbers } from "get-port";

export type Running = { child: ChildProcess; stop(): Promise<void> };

// Each worker has ports of its own, below those that the system hands out, so one stays free while its server is down.
let nextPort = 7000 + 100 * Number(process.env.TEST_PARALLEL_INDEX);

export async function freePort() {
  const port = await getPort({ host: "127.0.0.1", port: portNumbers(nextPort, nextPort + 50) });
  nextPort = port + 1;
  return port;
}

/** Starts a program, and waits until it is ready. */
export async function launch(
  command: string,
  args: string[],
  isReady: () => Promise<boolean>,
  options: SpawnOptions = {},
): Promise<Running> {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr?.on("data", (chunk) => {
    log += chunk;
  });
  await once(child, "spawn");
  const closed = once(child, "close");

  while (!(await isReady())) {
    if (child.exitCode !== null) throw new Error(`${command} exited:\n${log}`);
    await setTimeout(20);
  }
  return {
    child,
    async stop() {
      child.kill("SIGCONT"); // in case a test has frozen it
      child.kill();
      await closed;
    },
  };
}

export function answers(url: string) {
  return async () => (await fetch(url).catch(() => undefined))?.ok ?? false;
}
