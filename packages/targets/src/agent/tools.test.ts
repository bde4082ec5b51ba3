import { openSandbox } from "@whetstone/sandbox";
import { describe, expect, it, onTestFinished } from "vitest";

import { globTest } from "../workspace/glob";
import { toolsFor } from "./tools/table";
import { useTool } from "./use-tool";

async function deskWith(files: Record<string, string>) {
  const sandbox = await openSandbox({ name: "auto" });
  const asFiles = (texts) =>
    Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text as string) }));
  const workspace = await sandbox.open({
    files: asFiles(files),
    skills: asFiles({ "tea/notes.md": "Steep it." }),
  });
  onTestFinished(() => workspace.close());
  const skill = { name: "tea", body: "Brew $ARGUMENTS.", files: { "notes.md": "Steep it." } };
  const desk = {
    workspace,
    sandbox,
    skill,
    signal: new AbortController().signal,
    timeLeftMs: () => 60_000,
    loaded: new Set(),
    missing: new Set(),
  };
  return async (name: string, input: object) => {
    const { result, failed } = await useTool(
      { id: "1", name, input: JSON.stringify(input) },
      toolsFor({}),
      desk,
      60_000,
    );
    return failed ? `error: ${result}` : result;
  };
}

describe("the agent's tools", () => {
  it("read numbered lines, and cut a long file with a note", async () => {
    const use = await deskWith({
      "a.txt": "one\r\ntwo\r\nthree\r\n",
      "long.txt": "x\n".repeat(3000),
      "b.bin": "\0",
    });
    expect(await use("Read", { file_path: "/workspace/a.txt", offset: "2", limit: 1 })).toBe("     2\ttwo");
    expect(await use("Read", { file_path: "long.txt", limit: null })).toMatch(
      /2000\tx\n.*read on with offset 2001/,
    );
    expect(await use("Read", { file_path: "b.bin" })).toContain("not UTF-8 text");
    expect(await use("Read", { file_path: "notes.md" })).toContain("Did you mean .skills/tea/notes.md?");
  });

  it("edit only text that is found once, and keep the file's line ends", async () => {
    const use = await deskWith({ "a.txt": "one\r\ntwo\r\ntwo\r\n" });
    const edit = (old_string, new_string, replace_all?) =>
      use("Edit", { file_path: "a.txt", old_string, new_string, replace_all });
    expect(await edit("two", "2")).toMatch(/^error: old_string occurs 2 times/);
    expect(await edit("six", "6")).toMatch(/^error: old_string is not in/);
    await edit("one\ntwo", "$&\n2");
    await edit("2", "3", true);
    expect(await use("Bash", { command: "tr '\\r' R < a.txt" })).toBe("$&R\n3R\ntwoR");
  });

  it("stay in the workspace, and out of the skill's files", async () => {
    const use = await deskWith({});
    const refused = [
      use("Read", { file_path: "../x" }),
      use("Write", { file_path: "../x", content: "" }),
      use("Write", { file_path: ".skills/tea/notes.md", content: "" }),
      use("Edit", { file_path: ".skills/tea/notes.md", old_string: "Steep", new_string: "Boil" }),
      use("Glob", { pattern: "*", path: ".." }),
      use("Grep", { pattern: "x", path: "/" }),
    ];
    for (const result of await Promise.all(refused)) expect(result).toMatch(/^error: /);
    expect(await use("Read", { file_path: ".skills/tea/notes.md" })).toContain("Steep it.");
  });

  it("find files and lines", async () => {
    const use = await deskWith({
      "src/a.py": "one\nTwo\nthree\nfour\n",
      "b.md": "two\n",
      "node_modules/c.py": "two",
    });
    expect(await use("Glob", { pattern: "**/*.{py,md}" })).toBe(".skills/tea/notes.md\nb.md\nsrc/a.py");
    expect(await use("Grep", { pattern: "two", "-i": true })).toBe("b.md\nsrc/a.py");
    expect(await use("Grep", { pattern: "^T", type: "py", output_mode: "content", "-A": 1 })).toBe(
      "src/a.py:2:Two\nsrc/a.py-3-three",
    );
    expect(await use("Grep", { pattern: "one.Two", multiline: true, output_mode: "count" })).toBe(
      "src/a.py:2",
    );
    expect(await use("Grep", { pattern: "(" })).toMatch(/^error: The pattern is not valid/);
  });

  it("give a command's exit code, and the two ends of a long output", async () => {
    const use = await deskWith({});
    expect(await use("Bash", { command: "echo no >&2; exit 3" })).toBe("error: Exit code 3\nno");
    expect(await use("Bash", { command: "seq 20000" })).toMatch(/^1\n.*characters left out.*\n20000$/s);
    expect(await use("Skill", { skill: "/tea", args: "oolong" })).toContain("Brew oolong.");
  });
});

it.each([
  ["*.txt", "a.txt", "b/a.txt"],
  ["./**/*.txt", "b/.c/a.txt", "a.txt.bak"],
  ["[!a]?.{x,y}", "bb.y", "ab.y"],
  ["[id].tsx", "[id].tsx", "x.tsx"],
  ["{a", "{a", "a"],
  [`${"*a".repeat(30)}b`, `${"a".repeat(30)}b`, "a".repeat(200)],
])("the glob %s matches %s", (glob, yes, no) => {
  expect([yes, no].map(globTest(glob))).toEqual([true, false]);
});
