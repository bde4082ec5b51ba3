import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { beforeEach, expect, it } from "vitest";

import { fingerprint } from "./fingerprint.mjs";

let root: string;
const current = () => fingerprint(root, ["app", "lock.yaml"]);

function write(file: string, text: string) {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text);
}

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), "whetstone-fingerprint-"));
  write("app/src/a.ts", "one");
  return () => rmSync(root, { recursive: true });
});

it.each([
  ["an edit of the same length", () => write("app/src/a.ts", "two")],
  ["a new file", () => write("lock.yaml", "")],
  ["a rename", () => renameSync(path.join(root, "app/src/a.ts"), path.join(root, "app/src/b.ts"))],
  ["a deletion", () => rmSync(path.join(root, "app/src/a.ts"))],
])("changes with %s", (_, change) => {
  const before = current();
  change();
  expect(current()).not.toBe(before);
});

it("ignores tests, what a build writes, and a file saved unchanged", () => {
  const before = current();
  for (const file of [
    "src/a.ts",
    "src/a.test.ts",
    "dist/a.mjs",
    ".next/id",
    "node_modules/b.js",
    "a.tsbuildinfo",
  ]) {
    write(`app/${file}`, "one");
  }
  expect(current()).toBe(before);
});
