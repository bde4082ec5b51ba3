import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { beforeEach, expect, it, onTestFinished } from "vitest";

import { lockFolder } from "./lock";

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "whetstone-lock-"));
  return () => rmSync(folder, { recursive: true });
});

/** Another process, which tries for the lock when `claim` is called. */
async function otherProcess() {
  const script = `
    import { lockFolder } from ${JSON.stringify(new URL("lock.ts", import.meta.url))};
    process.on("message", () => process.send(lockFolder(${JSON.stringify(folder)}, "lock").heldBy ?? "taken"));
    process.send("ready");`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child, "message");
  const claim = async () => {
    child.send("claim");
    return (await once(child, "message"))[0];
  };
  return { child, claim };
}

it("refuses a second claim in the same process until the first is released", () => {
  const lock = lockFolder(folder, "lock");
  expect(lockFolder(folder, "lock")).toEqual({ heldBy: process.pid });

  lock.release();
  lockFolder(folder, "lock").release();
  expect(readdirSync(folder)).toEqual([]);
});

it("leaves the lock with a paused process, and gives a killed one's to exactly one claimant", async () => {
  const [first, ...others] = await Promise.all([otherProcess(), otherProcess(), otherProcess()]);
  expect(await first.claim()).toBe("taken");
  first.child.kill("SIGSTOP");
  expect(lockFolder(folder, "lock")).toEqual({ heldBy: first.child.pid });

  first.child.kill("SIGKILL");
  await once(first.child, "exit");
  const answers = await Promise.all(others.map(({ claim }) => claim()));

  expect(answers).toContain("taken");
  expect(answers).toContain(others[answers.indexOf("taken")].child.pid);
});

it.each([
  ["is empty", ""],
  ["is damaged", '{"pid":'],
  ["names a process id that another process now has", `${process.pid}\tearlier\tid\n`],
])("takes over a lock that %s", (_, content) => {
  writeFileSync(path.join(folder, "lock"), content);

  lockFolder(folder, "lock").release();

  expect(readdirSync(folder)).toEqual([]);
});
