import { expect, it } from "vitest";

import { agentFiles } from "../package/agent-files";
import type { PackageFile } from "../package/write-zip";
import { editableFolder } from "./editable-folder";
import { changedFiles, withEditedFiles } from "./edited-files";

const file = (path: string, text = "Text.\n"): PackageFile => ({ path, bytes: Buffer.from(text) });

it.each([
  ["utf8", "\uFEFF", "\r\n"],
  ["utf16le", "\uFEFF", "\r\n"],
  ["latin1", "", "\n"],
  ["utf8", "", "\r"],
] as const)("keeps a %s file's encoding, BOM, line ends and mode", (encoding, bom, end) => {
  const saved = (text: string): Uint8Array =>
    new Uint8Array(Buffer.from(bom + text.replaceAll("\n", end), encoding));
  const [before, after] = ["Café rules\nRound down.\n", "Café rules\nRound up.\nAlways.\n"];
  const files = [{ path: "b.md", bytes: saved(before), executable: true }, file("c.md")];
  const documents = { files: { "b.md": after, "a.md": "New.\n" } };
  expect(withEditedFiles(files, documents)).toEqual([
    { path: "a.md", bytes: new TextEncoder().encode("New.\n"), executable: false },
    { path: "b.md", bytes: saved(after), executable: true },
    files[1],
  ]);
  expect(changedFiles(files, documents)).toEqual([
    { path: "a.md", before: null, after: "New.\n" },
    { path: "b.md", before, after },
  ]);
});

const all = [
  ...["README.md", "LICENSE", "license-rules.md", "references/README.md", "references/rules.md"],
  ...[
    "references/rules.md.bak",
    "out/calls.jsonl",
    "out/best_files/references/rules.md",
    "assets/report.html",
  ],
].map((path) => file(path));

it("keeps from an agent the README, the licence, backups and results", () => {
  expect(agentFiles(all).map(({ path }) => path)).toEqual([
    "license-rules.md",
    "references/README.md",
    "references/rules.md",
    "assets/report.html",
  ]);
});

const folder = editableFolder(agentFiles(all), {
  all: [...all, file(".gitignore", "drafts/\n"), file("checks/answer.txt")],
  withheld: ["answers.md", "linked", "private/"],
});

it.each([
  ...["../a.md", "/a.md", "a/../../b.md", "a\\b.md", "C:/a.md", "a//b.md", "a/", "a\n.md", "con.md", "a?.md"],
  ...[".git/config", ".env", "prod.env", ".claude/a.md", ".gitignore", "node_modules/a.md", "secrets.txt"],
  ...["SKILL.md", "skill.md", "inner/SKILL.md", "SKILL.guidance.md", "README.md", "COPYING.txt", "a.md.bak"],
  ...["evals/a.md", "cases.csv", "best_skill.md", "drafts/a.md", "checks/answer.txt", "Answers.md"],
  ...[
    "linked/a.md",
    "private/a.md",
    "references/Rules.md",
    "References/a.md",
    "references",
    "references/rules.md/a.md",
  ],
  "references/NEW.md",
])("refuses the path %j", (path) => {
  expect(folder.whyNot(path, "Text.\n", ["references/new.md"])).toEqual(expect.any(String));
});

it("takes a file of the agent's or a new reference, but only with text that can be saved", () => {
  for (const path of ["references/rules.md", "references/new.md", "notes/größe.md"]) {
    expect(folder.whyNot(path, "Text.\n", ["references/new.md"])).toBeNull();
    expect(folder.whyNot(path, "\x01\x02\x03", [])).toMatch(/read back/);
  }
});
