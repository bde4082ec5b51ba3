import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

import { SPENDING_EXAMPLE, spendingJob, startModelServer } from "@whetstone/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";

import { evaluate, optimize, resume } from "..";
import { readSkillFiles } from "../input/skill-files";
import { folderWith, SKILL_TEXT } from "../testing/garden";
import { writeBack } from "./write-back";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const STATUSES = "references/statuses.md";
const read = (path: string): string => readFileSync(path, "utf8");
const filesIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .sort()
      .map((name) => [name, statSync(join(folder, name)).isFile() ? read(join(folder, name)) : "a folder"]),
  );

async function example() {
  const server = await startModelServer(spendingJob({ seed: 0, slips: 0, guesses: 0 }));
  onTestFinished(server.close);
  const path = folderWith();
  cpSync(SPENDING_EXAMPLE, path(), { recursive: true });
  const options = {
    skill: path("skill"),
    cases: path("cases.yaml"),
    model: "compatible/agent",
    baseUrl: server.url,
  };
  return { server, path, options };
}

describe("the card-spending example", () => {
  it("has its flaw found in a reference, mended and saved, and can be resumed afterwards", async () => {
    const { server, path, options } = await example();
    const flawed = `\uFEFF${read(path(`skill/${STATUSES}`)).replaceAll("\n", "\r\n")}`;
    writeFileSync(path(`skill/${STATUSES}`), flawed);
    cpSync(path("skill"), path("copy"), { recursive: true });
    const said: string[] = [];
    const result = await optimize({
      ...{ ...options, optimizer: "compatible/optimizer", epochs: 1, write: true, out: path("skill/out") },
      onEvent: ({ text }) => void said.push(text),
    });

    expect(result).toMatchObject({ verdict: "improved", score_after: 1, applied: true, harness: "agent" });
    expect(result.best_docs).toEqual({
      ...result.seed_docs,
      files: { [STATUSES]: expect.stringMatching(/^\| authorized .*\| no +\|$/m) },
    });
    const mended = flawed.replace(/(authorized .*)yes/, "$1no ");
    expect(read(path(`skill/${STATUSES}`))).toBe(mended);
    expect(read(path(`skill/${STATUSES}.bak`))).toBe(flawed);
    expect(read(path(`skill/out/best_files/${STATUSES}`))).toBe(mended);
    expect(read(path("skill/out/report.html"))).toContain(`<h3>${STATUSES} `);
    expect(said.join("\n")).toMatch(
      /Changed references\/statuses\.md:\n {2}- \| authorized .*\n {2}\+ \| authorized/,
    );
    execFileSync("git", ["apply", "--whitespace=nowarn", path("skill/out/best.diff")], {
      cwd: path("copy"),
      env: { PATH: process.env.PATH, HOME: path() },
    });
    expect(read(path(`copy/${STATUSES}`))).toBe(mended);

    const calls = server.requests.length;
    expect(await resume(path("skill/out"))).toMatchObject({ best_docs: result.best_docs, applied: true });
    expect(server.requests).toHaveLength(calls);
    writeFileSync(path(`skill/${STATUSES}`), `${mended}More.`);
    await expect(resume(path("skill/out"))).rejects.toThrow(/has changed since the run began/);
  }, 120_000);

  it("runs in the portable sandbox too", async () => {
    const { path, options } = await example();
    const firstFive = read(path("cases.yaml")).split("  - id:").slice(0, 6).join("  - id:");
    writeFileSync(path("cases.yaml"), firstFive);
    expect(await evaluate({ ...options, sandbox: "portable" })).toMatchObject({ judged: 5, passed: 1 });
  }, 60_000);
});

describe("a run with a function as its agent", () => {
  const add = (file: string, text: string) => ({ op: "add", file, find: "", text, cases: [] });
  const garden = {
    harness: "agent" as const,
    cases: Array.from({ length: 60 }, (_, at) => ({ input: `Plant ${at}`, expected: "right" })),
    target: ({ skill }) => (String(skill.files["notes/new.md"]).includes("Water") ? "right" : "wrong"),
  };

  it("neither shows nor changes a file of secrets, or those that the agent does not get", async () => {
    const hidden = {
      "README.md": "For people.",
      ".env": "KEY=hidden",
      "private.md": "Ignored by Git.",
      "secrets.txt": "A password.",
    };
    const path = folderWith({
      ...hidden,
      ".gitignore": "private*",
      "SKILL.md": `${SKILL_TEXT}private.md README.md secrets.txt`,
    });
    const edits = [...Object.keys(hidden), "private-too.md"].map((file) => add(file, "Water."));
    const optimizer = vi.fn((_prompt: string) => ({ edits, rationale: "" }));
    const result = await optimize({ ...garden, skill: path(), optimizer, epochs: 1, maxEdits: 5 });
    expect(result.epochs?.[0]?.skipped_edits.map(({ cause }) => cause)).toEqual(
      Array(5).fill("file-refused"),
    );
    for (const text of Object.values(hidden)) expect(optimizer.mock.calls[0]?.[0]).not.toContain(text);
  });

  it("goes on under a higher budget after it has saved its files, and compares with the true original", async () => {
    const path = folderWith({ "garden/SKILL.md": SKILL_TEXT, "garden/soil.md": "Loam.\r\nClay.\n" });
    const edits = [
      add("notes/new.md", "Water."),
      add("", "See notes/new.md."),
      add("soil.md", "Read new.md."),
    ];
    const functions = { target: garden.target, optimizer: () => ({ edits, rationale: "" }) };
    const options = { ...garden, ...functions, skill: path("garden"), out: path("out"), write: true };
    const first = await optimize({ ...options, maxCalls: 80 });
    expect(first).toMatchObject({ applied: true, sealed_gain: { cases: 8 } });
    const saved = filesIn(path("garden"));
    expect(saved).toMatchObject({ "notes/new.md": "Water.\n", "soil.md.bak": "Loam.\r\nClay.\n" });
    const again = await resume(path("out"), { ...functions, maxCalls: 500 });
    expect(again).toMatchObject({
      score_before: 0,
      score_after: 1,
      applied: true,
      sealed_gain: { cases: 12 },
    });
    expect(filesIn(path("garden"))).toEqual(saved);
    expect(read(path("out/best_files/notes/new.md"))).toBe("Water.\n");
  });
});

describe("saving a folder", () => {
  async function skill() {
    const path = folderWith({
      ...{ "s/SKILL.md": SKILL_TEXT, "s/docs/a.md": "Old.\n", "s/run.sh": "ls\n" },
      "outside/a.md": "Old.\n",
    });
    chmodSync(path("s/run.sh"), 0o750);
    const files = await readSkillFiles({ skillPath: path("s"), whole: true });
    const edited = { "docs/a.md": "New.\n", "more/b.sh": "#!/bin/sh\n", "run.sh": "pwd\n" };
    return { path, save: () => writeBack(files, { ...files.documents, skill: "New.\n", files: edited }) };
  }

  it("keeps each mode, and makes backups that are no part of the skill", async () => {
    const { path, save } = await skill();
    expect(save().map(({ backup }) => backup !== null)).toEqual([true, false, true, true]);
    expect(statSync(path("s/run.sh")).mode & 0o777).toBe(0o750);
    expect(statSync(path("s/more/b.sh")).mode & 0o100).toBe(0o100);
    const { others = [] } = await readSkillFiles({ skillPath: path("s"), whole: true });
    expect(others.map((file) => file.path)).toEqual(["docs/a.md", "more/b.sh", "run.sh"]);
  });

  type Meddle = (path: (name?: string) => string) => void;
  it.each<[string, Meddle]>([
    ["was changed during the run", (path) => writeFileSync(path("s/run.sh"), "A colleague's work.")],
    ["was changed during the run", (path) => rmSync(path("s/docs/a.md"))],
    ["has not seen it", (path) => cpSync(path("s/run.sh"), path("s/more/b.sh"))],
    ["is in the way", (path) => cpSync(path("s/run.sh"), path("s/More/c.sh"))],
    ["symbolic link", (path) => symlinkSync("../outside", path("s/more"))],
    [
      "symbolic link",
      (path) => {
        rmSync(path("s/docs/a.md"));
        symlinkSync("../../outside/a.md", path("s/docs/a.md"));
      },
    ],
  ])("writes nothing, and says “%s” (%#)", async (message, meddle) => {
    const { path, save } = await skill();
    meddle(path);
    const before = filesIn(path());
    expect(save).toThrow(message);
    expect(filesIn(path())).toEqual(before);
  });

  it("puts back the files that it has replaced when the last cannot be", async () => {
    const { path, save } = await skill();
    const before = filesIn(path());
    const real = await vi.importActual<typeof import("node:fs")>("node:fs");
    onTestFinished(() => void vi.mocked(renameSync).mockImplementation(real.renameSync));
    vi.mocked(renameSync).mockImplementation((from, to) => {
      if (to === path("s/SKILL.md.bak")) throw new Error("The disk failed.");
      real.renameSync(from, to);
    });
    expect(save).toThrow("The disk failed.");
    expect(filesIn(path())).toEqual(before);
  });
});
