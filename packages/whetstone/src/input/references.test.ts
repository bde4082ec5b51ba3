import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { readDataset } from "@whetstone/formats";
import { afterAll, expect, it } from "vitest";

import { treeAround } from "./references";

const root = mkdtempSync(join(tmpdir(), "whetstone-references-"));
afterAll(() => rmSync(root, { recursive: true }));

const FILES = {
  "outside.txt": "a",
  "suite/config.yaml": "a",
  "suite/tests/b.yaml": "b",
  "suite/tests/a.yaml": "a",
  "suite/tests/c.txt": "c",
  "suite/.env": "a",
  "suite/credentials.json": "a",
  "suite/photo.png": "a",
  "suite/notes.txt": `key: sk-${"x".repeat(40)}`,
};
for (const [path, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
symlinkSync(join(root, "outside.txt"), join(root, "suite/link.txt"));

function open(path: string) {
  const config = {
    tests: [{ vars: { question: `file://${path}` }, assert: [{ type: "contains", value: "a" }] }],
  };
  return readDataset(Buffer.from(JSON.stringify(config)), {}, treeAround(join(root, "suite/config.yaml")))
    .cases;
}

it("opens the files below the dataset's folder, in the order of their names", () => {
  expect(open("./tests/*.yaml").map(({ input }) => input)).toEqual(["a", "b"]);
});

it.each([
  ["../outside.txt", "outside"],
  [join(root, "outside.txt"), "outside"],
  ["link.txt", "outside"],
  [".env", "hidden"],
  ["credentials.json", "secrets"],
  ["cred*", "secrets"],
  ["notes.txt", "a key"],
  ["photo.png", "kind of text file"],
  ["lost.txt", "does not exist"],
])("does not open %s", (path, cause) => {
  expect(open(path)[0]?.unsupported).toContain(cause);
});
