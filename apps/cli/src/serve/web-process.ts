import type { ChildProcess } from "node:child_process";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** Time for the app to save its calls and give back its leases. */
const GRACE_MS = 8_000;

export async function stopWebApp(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  const force = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
  await new Promise((resolve) => child.once("exit", resolve).kill("SIGTERM"));
  clearTimeout(force);
}

/** Rejects only when `signal` aborts. */
export async function waitUntilHealthy(url: string, signal: AbortSignal): Promise<void> {
  for (let attempt = 0; !(await isHealthy(url, signal)); attempt++) {
    await sleep(attempt < 50 ? 100 : 1_000, undefined, { signal });
  }
}

// Not `fetch`, which refuses some ports and can be told to use a proxy.
function isHealthy(url: string, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    get(`${url}/api/health`, { agent: false, signal }, (response) => {
      resolve(response.resume().statusCode === 200);
    }).on("error", () => resolve(false));
  });
}
