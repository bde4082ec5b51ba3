import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { promisify } from "node:util";

import { expect, it, vi } from "vitest";

import { FairLimiter } from "../limiter";
import { claudeCode } from "../testing/helpers";

const PATIENT = { timeout: 30_000 };
const hang = () => ({ hang: true });
const started = (claude) => vi.waitFor(() => expect(claude.running()).toHaveLength(2), PATIENT);

async function expectNothingLeft(claude) {
  await vi.waitFor(() => {
    expect(claude.running()).toEqual([]);
    expect(claude.calls.filter(({ cwd }) => existsSync(cwd))).toEqual([]);
  }, PATIENT);
}

it("leaves no process or folder after a cancel, and starts no call that was waiting", async () => {
  const { claude, ask } = await claudeCode(hang, { limiter: new FairLimiter(() => 1) });
  const stop = new AbortController();
  const asked = Promise.allSettled([ask({}, stop.signal), ask({}, stop.signal)]);
  await started(claude);
  stop.abort("cancelled");
  expect((await asked).map(({ reason }) => reason)).toEqual(["cancelled", "cancelled"]);
  await expectNothingLeft(claude);
  expect(claude.calls).toHaveLength(1);
});

it("leaves no process or folder after a time-out", async () => {
  const { claude, ask } = await claudeCode(hang, { retry: { attempts: 1 } });
  const message = expect.stringContaining("within 3 s");
  await expect(ask({ timeoutMs: 3000 })).rejects.toMatchObject({ kind: "transient", message });
  await expectNothingLeft(claude);
});

it("stops a program that floods its output", async () => {
  const { claude, ask } = await claudeCode(() => ({ raw: { stdout: "x".repeat(9 * 2 ** 20) } }));
  await expect(ask()).rejects.toMatchObject({ kind: "rejected", message: expect.stringContaining("8 MB") });
  await expectNothingLeft(claude);
});

it.each([
  ["a signal that it does not handle", "", [null, "SIGHUP"]],
  ["process.exit", 'process.on("SIGHUP", () => process.exit(3));', [3, null]],
])("leaves no process or folder when the parent ends by %s", async (_, handler, ending) => {
  const { claude } = await claudeCode(hang);
  const invocation = { args: ["-p"], env: {}, stdin: "", files: {}, timeoutMs: 90_000 };
  const script = `
    import { run } from ${JSON.stringify(new URL("run.ts", import.meta.url))};
    ${handler}
    await run(${JSON.stringify(claude.bin)}, ${JSON.stringify(invocation)}, new AbortController().signal);`;
  const parent = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    env: {},
    stdio: "inherit",
  });
  await started(claude);
  parent.kill("SIGHUP");
  expect(await once(parent, "exit")).toEqual(ending);
  await expectNothingLeft(claude);
});

// This needs the patch to execa in patches/.
it("fails with a transient error, and does not crash, when no file descriptors are left", async () => {
  const invocation = { args: [], env: {}, stdin: "", files: {}, timeoutMs: 90_000 };
  const script = `
    import { closeSync, openSync } from "node:fs";
    import { run } from ${JSON.stringify(new URL("run.ts", import.meta.url))};
    const echo = () => run("/bin/echo", ${JSON.stringify(invocation)}, new AbortController().signal);
    await echo();
    const open = [];
    try { for (;;) open.push(openSync("/dev/null")); } catch {}
    for (const descriptor of open.slice(-2)) closeSync(descriptor);
    await echo().catch(({ failure }) => console.log(failure.kind, failure.next));`;
  const node = [process.execPath, "--import", "tsx", "--input-type=module", "-e", script];
  const { stdout } = await promisify(execFile)("/bin/sh", ["-c", 'ulimit -n 512; exec "$@"', "sh", ...node]);
  expect(stdout).toBe("transient Lower the calls in flight.\n");
});
