import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";

import { readDataset } from "@whetstone/formats";
import { afterAll, describe, expect, it, vi } from "vitest";

import { treeAround } from "./references";
import { withSuite } from "./suites";

const root = realpathSync(mkdtempSync(join(tmpdir(), "whetstone-suites-")));
afterAll(() => rmSync(root, { recursive: true }));

const CASES = '[{"prompt": "Hi", "expected": "Hello"}]';
const FILES = {
  "outside.txt": "",
  "repo/.gitignore": "*.log\nprivate/\n",
  "repo/shared/rates.json": "",
  "repo/shared/kept.log": "",
  "repo/shared/run.log": "",
  "repo/shared/.env": "",
  "repo/private/cases.json": CASES,
  "repo/private/data.csv": "",
  "repo/private/.config/login.yml": "",
  "repo/one/SKILL.md": "Look it up in answers.csv.",
  "repo/one/answers.csv": "input,expected\na,b",
  "repo/one/evals/evals.json": CASES,
  "repo/one/evals/project/run.sh": "",
  "repo/one/evals/project/cases.json": CASES,
  "repo/two/SKILL.md": "",
  "repo/two/cases.json": CASES,
  "repo/two/evals/triggers.csv": "query,should_trigger\na,true",
  "repo/plugins/diag/skills/trace/SKILL.md": "",
  "repo/tests/diag/trace/eval.yaml": CASES,
  "repo/skills/explain/SKILL.md": "",
  "repo/evals/explain/eval.yaml": CASES,
  "repo/evals/explain/trigger_tests.yaml": CASES,
};
for (const [path, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
const project = join(root, "repo/one/evals/project");
chmodSync(join(project, "run.sh"), 0o755);
for (const [name, target] of Object.entries({
  out: "outside.txt",
  secret: "repo/shared/.env",
  rates: "repo/shared/rates.json",
  loop: "repo/one/evals/project",
}))
  symlinkSync(join(root, target), join(project, name));
for (const command of ["init -q", "add -f shared/kept.log"])
  execFileSync("git", command.split(" "), { cwd: join(root, "repo") });

describe("a file on disk", () => {
  function attach(from: string, dataset = "repo/one/evals/evals.json") {
    const row = { prompt: "q", expected: "a", files: [from] };
    const { cases, badRows } = readDataset(
      Buffer.from(JSON.stringify([row])),
      {},
      treeAround(join(root, dataset)),
    );
    return badRows[0]?.cause ?? cases[0]?.files;
  }

  it.each([
    ["../../../outside.txt", "outside"],
    ["project/out", "outside"],
    ["project/secret", "secrets"],
    ["../../.git/config", "repository's own"],
    ["../../shared/run.log", "Git ignores"],
    ["../../private/data.csv", "Git ignores"],
    ["evals.json", "holds the answers"],
  ])("is refused at %s", (path, cause) => expect(attach(path)).toContain(cause));

  it("is attached from the repository, and from an ignored folder that holds the dataset itself", () => {
    expect(attach("../../shared")).toMatchObject([
      { path: "shared/kept.log" },
      { path: "shared/rates.json" },
    ]);
    expect(attach("data.csv", "repo/private/cases.json")).toMatchObject([{ path: "data.csv" }]);
  });

  it("is refused among the hidden files of a home folder that holds the dataset", ({ onTestFinished }) => {
    vi.stubEnv("HOME", join(root, "repo/private"));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(attach(".config/login.yml", "repo/private/cases.json")).toContain("home folder");
  });

  it("is attached with its folder, unless it is a link to something that is refused", () => {
    expect(attach("project")).toMatchObject([
      { path: "project/cases.json" },
      { path: "project/rates" },
      { path: "project/run.sh", executable: true },
    ]);
  });
});

describe("a run's suite", () => {
  async function suiteOf(skill: string, cases?: string) {
    const flags = { skillPath: join(root, skill), evalSet: cases && join(root, cases) };
    const { evalSet } = (await withSuite({ flags, inline: {}, functions: {} }, () => undefined)).flags;
    return evalSet && relative(root, evalSet);
  }

  it.each([
    ["repo/one", undefined, "repo/one/evals/evals.json"],
    ["repo/one/SKILL.md", undefined, "repo/one/evals/evals.json"],
    ["repo/plugins/diag/skills/trace", undefined, "repo/tests/diag/trace/eval.yaml"],
    ["repo/skills/explain", undefined, "repo/evals/explain/eval.yaml"],
    ["repo/two", "repo/tests", "repo/tests/diag/trace/eval.yaml"],
  ])("for %s with %s is %s", async (skill, cases, suite) => expect(await suiteOf(skill, cases)).toBe(suite));

  it("is not guessed among several, or in a folder with none", async () => {
    await expect(suiteOf("repo/two")).rejects.toThrow(/2 suites.*cases\.json.*triggers\.csv/s);
    await expect(suiteOf("repo/two", "repo/shared")).rejects.toThrow("no suite");
  });
});
