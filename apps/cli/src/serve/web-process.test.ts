import { spawn } from "node:child_process";
import { once } from "node:events";

import { afterEach, expect, it, vi } from "vitest";

import { stopWebApp } from "./web-process";

async function appThatOnSigterm(handler: string) {
  const script = `process.on("SIGTERM", ${handler}); process.stdin.resume(); console.log("ready")`;
  const child = spawn(process.execPath, ["-e", script], { env: {} });
  await once(child.stdout, "data");
  return child;
}

afterEach(() => vi.useRealTimers());

it("lets the app finish what it is saving", async () => {
  const child = await appThatOnSigterm("() => setTimeout(() => process.exit(7), 200)");

  await stopWebApp(child);

  expect(child.exitCode).toBe(7);
});

it("kills an app that is still there after 8 seconds", async () => {
  const child = await appThatOnSigterm("() => {}");
  vi.useFakeTimers();

  const stopped = stopWebApp(child);
  vi.advanceTimersByTime(8_000);
  await stopped;

  expect(child.signalCode).toBe("SIGKILL");
});
