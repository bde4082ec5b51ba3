import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { startJsonServer } from "@whetstone/testing";

import { temporaryFolder } from "../support/serve-process";

export type Inngest = { url: string; close(): Promise<void> };

type Operation = { id: string; op: string; name?: string; data?: unknown };

const RETRIES = 4;

/** Drives one function run through the SDK's own protocol: each request has the results of the steps so far. */
async function execute(appUrl: string, event: unknown, signal: AbortSignal): Promise<void> {
  const steps: Record<string, unknown> = {};
  const ctx = { run_id: randomUUID() };
  for (let failures = 0; failures <= RETRIES; ) {
    const response = await fetch(`${appUrl}/api/inngest?fnId=whetstone-run&stepId=step`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ version: 2, event, events: [event], steps, ctx }),
      signal,
    });
    const text = await response.text();
    const [step]: Operation[] = response.status === 206 ? JSON.parse(text) : [];
    if (response.status === 200 || step?.op === "RunComplete") return;
    if (step?.op === "StepRun" || step?.op === "Sleep") {
      if (step.op === "Sleep") await sleep(Number.parseFloat(step.name ?? "") * 1000, undefined, { signal });
      steps[step.id] = { type: "data", data: step.data ?? null };
      failures = 0;
    } else {
      failures += 1;
      await sleep(1000, undefined, { signal });
    }
  }
}

/** Takes events and runs steps, with retries and sleeps. It has no queue, and knows no concurrency limit. */
export async function startInngestStandIn(appUrl: string): Promise<Inngest> {
  const running = new Set<AbortController>();
  const { origin, close } = await startJsonServer(({ body }) => {
    for (const event of [body].flat()) {
      const run = new AbortController();
      running.add(run);
      // A function run that breaks off is one more lost event.
      execute(appUrl, event, run.signal).catch(() => undefined);
    }
    return { body: { status: 200, ids: [randomUUID()] } };
  });
  return {
    url: origin,
    close() {
      for (const run of running) run.abort();
      return close();
    },
  };
}

/** Inngest's server listens on every interface, whatever it is told. */
export function insistOnLoopback(): void {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.every((address) => address?.internal)) return;
  throw new Error("Run Inngest in a network namespace with only loopback. See docs/guides/develop.md.");
}

export async function startInngestServer(program: string, appUrl: string): Promise<Inngest> {
  insistOnLoopback();
  const home = temporaryFolder();
  const flags = [
    "--no-discovery",
    "--host=127.0.0.1",
    "--retry-interval=1",
    `--sdk-url=${appUrl}/api/inngest`,
  ];
  const child = spawn(program, ["dev", ...flags], {
    cwd: home,
    env: { HOME: home, DO_NOT_TRACK: "1" },
    stdio: "ignore",
  });
  const kill = (): void => void child.kill("SIGKILL");
  process.on("exit", kill);
  await once(child, "spawn");
  return { url: "http://127.0.0.1:8288", close: async () => kill() };
}
