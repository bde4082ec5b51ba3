import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { beforeEach, expect, it } from "vitest";

import { lockDataFolder } from "./data-folder";

const running = new AbortController().signal;
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "whetstone-lock-"));
  return () => rmSync(folder, { recursive: true });
});

it("waits for a holder that is stopping, where it would refuse one that is running", async () => {
  const stop = new AbortController();
  const unlock = await lockDataFolder(folder, stop.signal);
  await expect(lockDataFolder(folder, running)).rejects.toThrow(`process ${process.pid}`);

  stop.abort();
  const next = lockDataFolder(folder, running);
  await sleep(1_500);
  unlock();

  (await next)();
  expect(readdirSync(folder)).toEqual([]);
});

it("says so when the data folder is a file", async () => {
  writeFileSync(path.join(folder, "file"), "");

  await expect(lockDataFolder(path.join(folder, "file"), running)).rejects.toThrow(
    "Cannot write to the data folder",
  );
});
