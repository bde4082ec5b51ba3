import { filesOfCase, isRunnable } from "@whetstone/core";
import { describe, expect, it } from "vitest";

import { jsonl, read, readAmong, textOf, warned } from "../../testing/files";
import { openArchive } from "../around/archive";
import { zipDataset } from "../write";

const FILES = {
  "fixtures/orders.csv": "amount\n1250\n",
  "fixtures/rates.json": "{}",
  "checks/total.sh": "grep 1250 total.txt",
};

const EVERYTHING = String.raw`
cases:
  - id: march-total
    prompt: Add up March.
    files:
      - { path: orders.csv, from: fixtures/orders.csv }
      - { path: .env, content: "A=1", executable: true }
      - fixtures/rates.json
    setup: git init -q
    replies: ["Yes, go ahead."]
    allowed_tools: [read, Bash]
    mocks: [{ name: rates, description: Gives rates., input_schema: { type: object }, result: "1.1", failed: true }]
    env: { MONTH: 3 }
    max_turns: 5
    max_seconds: 1.5
    checks:
      - { type: file_exists, path: "*.txt", created: true }
      - { type: file_not_exists, path: "*.tmp", weight: 2 }
      - { type: contains, path: total.txt, value: "1250", name: The total }
      - { type: number, path: total.txt, value: 1250 }
      - { type: is-json, path: out.json }
      - { type: regex, on: transcript, pattern: sum }
      - { type: tool_used, tool: bash, input_match: 'sum\.py', min: 1 }
      - { type: tool_used, tool: Edit, max: 0 }
      - { type: tool_order, before: Read, after: { tool: Write, input_match: total } }
      - { type: skill_loaded, skill_only: true }
      - { type: max_tokens, value: 9000 }
      - { type: command, run: sh check.sh, files: [{ path: check.sh, from: checks/total.sh }], exit_code: 1, max_seconds: 2 }
      - { type: starts-with, value: Done, name: Opens well }
      - { text: It is tidy., path: total.txt }
      - The reply names the month.
  - { id: bare, prompt: Say hello., setup: [Make it], allowed_tools: [], expected: hello }
`;

const among = (row: object, files: Record<string, string> = FILES) =>
  readAmong({ ...files, "cases.jsonl": jsonl({ prompt: "q", expected: "a", ...row }) }, "cases.jsonl");
const pathsOf = ({ cases }: ReturnType<typeof among>) => cases[0]?.files?.map(({ path }) => path);

describe("a case for an agent", () => {
  const reading = readAmong({ ...FILES, "cases.yaml": EVERYTHING }, "cases.yaml");

  it("is read with all that it gives and checks", () => {
    expect([reading.badRows, reading.warnings]).toEqual([[], []]);
    expect(reading.cases[0]).toMatchObject({
      files: [
        { path: ".env", size: 3, executable: true },
        { path: "fixtures/rates.json" },
        { path: "orders.csv" },
      ],
      setup: "git init -q",
      replies: ["Yes, go ahead."],
      tools: ["Read", "Bash"],
      mocks: [{ name: "rates", inputSchema: '{"type": "object"}', result: "1.1", failed: true }],
      env: { MONTH: "3" },
      maxTurns: 5,
      timeLimitMs: 1500,
      checks: [
        { grader: "file", path: "*.txt", created: true },
        { grader: "file", path: "*.tmp", negate: true, weight: 2 },
        { grader: "contains", path: "total.txt", values: ["1250"], name: "The total" },
        { grader: "number", path: "total.txt", oneOf: ["1250"] },
        { grader: "json", path: "out.json" },
        { grader: "regex", on: "transcript" },
        { grader: "tool", tool: "Bash", inputMatch: "sum\\.py", min: 1 },
        { grader: "tool", tool: "Edit", min: 0, max: 0 },
        { grader: "order", before: { tool: "Read" }, after: { tool: "Write", inputMatch: "total" } },
        { grader: "loaded", skillOnly: true },
        { grader: "usage", of: "tokens", max: 9000 },
        {
          grader: "command",
          run: "sh check.sh",
          files: [{ path: "check.sh" }],
          exitCode: 1,
          timeoutMs: 2000,
        },
        { grader: "regex", name: "Opens well" },
        { grader: "judge", expectations: ["It is tidy."], path: "total.txt" },
        { grader: "judge", expectations: ["The reply names the month."] },
      ],
    });
    expect(reading.cases[1]).toMatchObject({ setup: "Make it", tools: [] });
    const texts = reading.cases
      .flatMap(filesOfCase)
      .map(({ hash }) => textOf(reading.files.get(hash) ?? new Uint8Array()));
    expect(texts).toEqual(["A=1", "{}", "amount\n1250\n", "grep 1250 total.txt"]);
  });

  it.each(["csv", "jsonl"] as const)("reads back the same from a zip with %s", (format) => {
    const again = openArchive(zipDataset(reading.cases, reading.files, format)).read(`cases.${format}`, {});
    expect([again.cases, again.files]).toEqual([reading.cases, reading.files]);
  });

  it("is left out, and says why, when its files did not come with the dataset", () => {
    expect(read(EVERYTHING).cases.map(({ unsupported }) => unsupported)).toEqual([
      expect.stringContaining("came without them"),
      undefined,
    ]);
  });

  it.each([
    [{ type: "tool_used", tool: "Bash", input_matches: "x" }, /unknown key “input_matches”/],
    [{ type: "tool_used", tool: "Bash", input_match: "(" }, /a fault/],
    [{ type: "contains", value: "a", path: "../a" }, /inside the workspace/],
    [{ type: "command", run: "true", negate: true }, /negated/],
    [{ type: "equals", value: "a", path: "$.total" }, /cannot grade/],
  ])("is not scored with the check %j", (check, reason) => {
    expect(among({ checks: [check] }).cases[0]?.unsupported).toMatch(reason);
  });
});

describe("attached files", () => {
  it.each([
    [["lost.csv"], /“lost.csv” is not in the dataset's folder/],
    [["../fixtures/rates.json"], /is not in the dataset's folder/],
    [["cases.jsonl"], /holds the answers/],
    [[".env"], /secrets/],
    [[".git/config"], /repository's own/],
    [["out/a.log"], /Git ignores it/],
    [[{ path: "../a", content: "" }], /inside the workspace/],
    [[{ path: "./.Skills/a", content: "" }], /kept for the skill/],
    [
      [
        { path: "a", content: "1" },
        { path: "a", content: "2" },
      ],
      /Two different files/,
    ],
    [
      [
        { path: "a", content: "1" },
        { path: "a/b", content: "2" },
      ],
      /cannot both be/,
    ],
    [[{ path: "a", contents: "1" }], /“contents”, which is not known/],
  ])("make a bad row of %j", (files, cause) => {
    const around = { ...FILES, ".env": "", ".git/config": "", ".gitignore": "out/", "out/a.log": "" };
    expect(among({ files }, around).badRows).toEqual([{ line: 1, cause: expect.stringMatching(cause) }]);
  });

  it("leave the dataset, the skill, secrets and every case's check files out of a folder", () => {
    const check = { type: "command", run: "sh checks/total.sh", files: ["checks"] };
    const cases = jsonl({ prompt: "a", files: ["."], expected: "a" }, { prompt: "b", checks: [check] });
    const reading = readAmong({ ...FILES, "SKILL.md": "", ".env": "", "cases.jsonl": cases }, "cases.jsonl");
    expect(pathsOf(reading)).toEqual(["fixtures/orders.csv", "fixtures/rates.json"]);
    expect(reading.warnings.filter(({ code }) => code === "file-left-out")).toHaveLength(4);
  });

  it("are found from the skill's folder, or else the suite's, in skill-creator's layout", () => {
    const evals = [
      { id: 1, prompt: "q", expectations: ["Done."], files: ["evals/repo/", "own.txt", "both.txt"] },
    ];
    const reading = readAmong(
      {
        "SKILL.md": "",
        "both.txt": "of the skill",
        "evals/both.txt": "",
        "evals/own.txt": "",
        "evals/repo/src/a.py": "",
        "evals/evals.json": JSON.stringify({ evals }),
      },
      "evals/evals.json",
    );
    expect(reading.cases[0]?.files).toMatchObject([
      { path: "both.txt", size: 12 },
      { path: "evals/repo/src/a.py" },
      { path: "own.txt" },
    ]);
    expect(reading.cases.map(isRunnable)).toEqual([true]);
  });

  it("make one prompt into different questions", () => {
    const row = (content: string) => ({
      prompt: "Sum it.",
      expected: content,
      files: [{ path: "a", content }],
    });
    expect(warned(read(jsonl(row("1"), row("2"))))).toEqual({});
    expect(warned(read(jsonl(row("1"), row("1"))))).toHaveProperty("duplicates");
  });
});
