import { describe, expect, it } from "vitest";

import { readAmong, tasks, utf8, warned } from "../../testing/files";
import { memoryTree } from "../around/memory-tree";
import { readDataset } from "../read";
import { writeDataset } from "../write";

const json = JSON.stringify;
const pathsOf = ({ files = [] }) => files.map(({ path }) => path);
const md = (fields: object, body = "") =>
  `---\n${Object.entries(fields)
    .map(([key, value]) => `${key}: ${json(value)}`)
    .join("\n")}\n---\n\n${body}\n`;

describe("a suite of claude plugin eval", () => {
  const plugin = {
    ".claude-plugin/plugin.json": json({ name: "desk" }),
    "skills/file/SKILL.md": "",
    "skills/mail/SKILL.md": "",
    "evals/a/prompt.md": "File it.",
  };
  const withGraders = (graders: object[], files = {}) => {
    const written = { schema_version: "1.1", name: "a", graders };
    return readAmong({ ...plugin, "evals/a/case.yaml": json(written), ...files }, "evals");
  };
  const fired = (input_match: string, more = {}) => ({
    type: "tool_used",
    tool: "Skill",
    input_match,
    ...more,
  });

  it("lays prompt.md over case.yaml, as Windows saves them too", () => {
    const files = {
      "evals/a/case.yaml":
        "schema_version: '1.1'\nname: old\nexecution:\n  max_turns: 3\n  timeout_seconds: 9\ncontext:\n  history_file: past.jsonl",
      "evals/a/prompt.md":
        `\uFEFF${md({ name: "new", max_turns: 4, allowed_tools: ["Read", "Bash(git log *)"], append_system_prompt: "Be brief." }, "File it.")}`.replaceAll(
          "\n",
          "\r\n",
        ),
      "evals/a/past.jsonl": [{ type: "summary" }, { type: "user", message: { role: "user", content: "Hi" } }]
        .map((line) => json(line))
        .join("\n"),
      "evals/a/graders/says.md": md({ type: "regex", flags: "i", match: "count:2", weight: 2 }, "fil(?:ed)"),
      "evals/results/b/prompt.md": "No case.",
    };
    expect(readAmong({ ...plugin, ...files }, "evals").cases).toEqual([
      {
        ...{ id: "new", input: "File it.", maxTurns: 4, timeLimitMs: 9000, tools: ["Read", "Bash"] },
        context: [
          { role: "system", content: "Be brief." },
          { role: "user", content: "Hi" },
        ],
        checks: [
          { grader: "regex", pattern: "(?i)fil(?:ed)", negate: false, count: 2, weight: 2, name: "says" },
        ],
      },
    ]);
  });

  it("marks the graders that a baseline of no skill does not count, unless that is all of them", () => {
    const withOnly = { type: "regex", pattern: "a", arm: "with-only" };
    const marks = (graders: object[]) =>
      withGraders(graders).cases[0]?.checks?.map(({ skillOnly, bothArms }) =>
        [skillOnly, bothArms].map(Boolean),
      );
    expect(marks([withOnly, fired("file"), fired("mail", { min: 0, max: 0, arm: "both" })])).toEqual([
      [true, false],
      [false, false],
      [false, true],
    ]);
    expect(marks([withOnly, fired("file")])).toEqual([
      [false, false],
      [false, true],
    ]);
  });

  it("keeps to the skill that is being run, under either form of its name", () => {
    const files = {
      ...plugin,
      "evals/b/prompt.md": "Mail it.",
      "evals/a/graders/g.md": md(fired("desk:file")),
      "evals/b/graders/g.md": md(fired("mail")),
    };
    const tree = memoryTree(
      Object.entries(files).map(([path, text]) => ({ path, bytes: utf8(text) })),
      "evals",
    );
    const [own, other] = readDataset(
      null,
      {},
      { ...tree, skills: [tree.folder.replace(/evals$/, "skills/file")] },
    ).cases;
    expect([own?.unsupported, other?.unsupported]).toEqual([
      undefined,
      "It tests another skill of the plugin, “mail”.",
    ]);
    expect(json({ skill: "file" })).toMatch(new RegExp(own?.checks?.[0]?.inputMatch));
  });

  it.each([
    [{ type: "tool_used", tool: "WebFetch" }, {}, /“WebFetch”, a tool that/],
    [{ type: "regex", pattern: "a", tagret: "trace" }, {}, /unknown key “tagret”/],
    [{ type: "regex", pattern: "(a" }, {}, /cannot be used/],
    [{ type: "llm", criteria: "Neat", focus: { source: "file", path: "a.png" } }, {}, /not text/],
    [{ type: "regex", pattern: "a" }, { "evals/mocks/crm/find.md": md({ type: "agent" }) }, /model to play/],
  ])("says what a case with %j lacks", (grader, files, reason) => {
    expect(withGraders([grader], files).cases[0]?.unsupported).toMatch(reason);
  });

  it("is exported and read again as the same case", () => {
    const graders = [
      { type: "regex", pattern: "a", target: "mock_calls", match: "count:1" },
      { type: "llm", criteria: "Neat", focus: "trace" },
      fired("file", { arm: "both" }),
    ];
    const { cases } = withGraders(graders, {
      "evals/mocks/crm/find.md": md({ expect: { id: "number" } }, "{{input.id}}"),
    });
    expect(cases[0]?.mocks).toMatchObject([
      { name: "mcp__plugin_desk_crm__find", fixtures: {}, expect: expect.any(String) },
    ]);
    for (const format of ["csv", "jsonl"] as const)
      expect(tasks(writeDataset(cases, format)).cases).toEqual(cases);
  });

  it("names the file of a case that cannot be read, and reads the others", () => {
    const { cases, badRows } = withGraders([fired("file")], {
      "evals/b/prompt.md": "B",
      "evals/b/graders/g.md": "---\ntype: [\n---",
    });
    expect([cases.length, badRows]).toEqual([
      1,
      [{ line: 2, cause: expect.stringContaining("b/graders/g.md") }],
    ]);
  });
});

describe("a suite of dotnet/skills", () => {
  const suite = "tests/p/s/eval.yaml";
  const around = { "tests/p/s/app/a.cs": "a", "tests/p/s/app/b.cs": "b", "plugins/p/skills/s/SKILL.md": "" };
  const first = (document: object) => readAmong({ ...around, [suite]: json(document) }, suite).cases[0];

  it("copies the files beside it, under those that a scenario lists", () => {
    const files = [
      { path: "app/a.cs", content: "new" },
      { path: "c.cs", source: "../../../../tests/p/s/app/b.cs" },
    ];
    const read = first({
      scenarios: [{ name: "n", prompt: "q", setup: { copy_test_files: true, files }, rubric: ["Good"] }],
    });
    expect(read?.files?.map(({ path, size }) => [path, size])).toEqual([
      ["app/a.cs", 3],
      ["app/b.cs", 1],
      ["c.cs", 1],
    ]);
    expect(read).toMatchObject({ id: "n", timeLimitMs: 120_000 });
  });

  it("reads a scenario and a stimulus alike, and keeps letter case only in files", () => {
    const limits = { expect_tools: ["view"], reject_tools: ["powershell"], max_turns: 3 };
    const shared = { name: "n", prompt: "q", expect_activation: false };
    const assertions = [
      { type: "file_not_contains", path: "*.cs", value: "X" },
      { type: "output_contains", value: "X" },
    ];
    const graders = [
      { type: "file-not-contains", config: { path: "*.cs", value: "X" } },
      { type: "output-contains", config: { substring: "X" } },
      { type: "prompt" },
    ];
    const read = first({ scenarios: [{ ...shared, ...limits, assertions, timeout: 300 }] });
    expect(read?.checks).toMatchObject([
      { path: "*.cs", ignoreCase: false, negate: true },
      { ignoreCase: true, negate: false },
      { tool: "Read", min: 1 },
      { tool: "powershell", max: 0 },
      { grader: "usage", of: "turns", max: 3 },
      { grader: "loaded", negate: true },
    ]);
    expect(
      first({ defaults: { timeout: "5m" }, stimuli: [{ ...shared, constraints: limits, graders }] }),
    ).toEqual(read);
  });

  it("reads Vally's turns and its own graders, and leaves out a stimulus that needs another skill", () => {
    const invoking = (config: object) => ({ type: "skill-invocation", config });
    const graders = [
      invoking({ required: ["mail"], disallowed: ["notes"] }),
      { type: "file-not-matches", config: { path: "*.md", pattern: "TODO" } },
      { type: "tool-calls", config: { required: ["^view$"] } },
    ];
    const stimuli = [
      { name: "a", turns: ["Sort it", "Go on"], graders },
      { name: "b", prompt: "Hi", graders: [invoking({ disallowed: ["mail"] })] },
      { name: "c", prompt: "Note it", graders: [invoking({ required: ["notes"] })] },
    ];
    expect(readAmong({ "mail/eval.yaml": json({ stimuli }) }, "mail/eval.yaml").cases).toMatchObject([
      {
        input: "Sort it",
        replies: ["Go on"],
        checks: [
          { grader: "loaded" },
          { grader: "regex", path: "*.md", negate: true },
          { grader: "tool", tool: "Read" },
        ],
      },
      { checks: [{ grader: "loaded", negate: true }] },
      { unsupported: expect.stringContaining("other skills (“notes”)") },
    ]);
  });
});

describe("a suite of waza", () => {
  const text = (name: string, ...contains: string[]) => ({ type: "text", name, config: { contains } });
  const read = (task: object, suite = {}) =>
    readAmong(
      {
        "eval.yaml": json({
          skill: "s",
          graders: [text("kept", "a"), text("replaced", "b")],
          tasks: ["tasks/*.yaml"],
          ...suite,
        }),
        "tasks/t.yaml": json({
          id: "t",
          inputs: { prompt: "q", context: { level: "easy" }, files: [{ path: "in.txt" }] },
          ...task,
        }),
        "fixtures/in.txt": "in",
        "rows.csv": "id,prompt,city\na,No,x\nb,To {{.Vars.city}},Oslo",
      },
      "eval.yaml",
    );

  it("shares each grader's weight among its checks, and sends only the prompt and the fixtures", () => {
    const reading = read({
      expected: { output_contains: ["x", "y"], outcomes: [{ type: "task_completed" }] },
      graders: [{ ...text("replaced", "c", "d"), weight: 3 }],
    });
    const [task] = reading.cases;
    expect(task?.checks?.map(({ values, weight = 1 }) => [...values, weight])).toEqual([
      ["x", 0.5],
      ["y", 0.5],
      ["a", 1],
      ["c", 1.5],
      ["d", 1.5],
    ]);
    expect([task?.context, task?.unsupported, pathsOf(task)]).toEqual([undefined, undefined, ["in.txt"]]);
    expect(warned(reading)).toHaveProperty("not-scored");
  });

  it("takes its tasks from a range of a CSV", () => {
    expect(read({}, { tasks_from: "rows.csv", range: [2, 2] }).cases).toMatchObject([
      { id: "b", input: "To Oslo" },
    ]);
  });

  it.each([
    [
      { graders: [{ type: "skill_invocation", config: { required_skills: ["s", "deploy"] } }] },
      {},
      /other skills \(“deploy”/,
    ],
    [
      { graders: [{ type: "program", config: { command: "python3", args: ["gone.py"] } }] },
      {},
      /“gone.py” is not in/,
    ],
    [{ graders: [{ type: "trigger" }] }, {}, /“trigger” graders/],
    [{ enabled: false }, {}, /turns it off/],
    [{}, { hooks: { before_task: [{ command: "make" }] } }, /hooks.before_task/],
  ])("says what a task with %j lacks", (task, suite, reason) => {
    expect(read(task, suite).cases[0]?.unsupported).toMatch(reason);
  });
});

it("gives promptfoo's code its variables, from a config, a file and a CSV", () => {
  const assert = [
    { type: "not-javascript", value: "output.includes('{{city}}')" },
    { type: "python", value: "file://check.py:near", threshold: 0.5 },
  ];
  const files = {
    "check.py": "def near(output, context): return 1",
    "a.json": json([{ vars: { city: "Oslo" }, assert }]),
    "a.csv": "city,__expected\nOslo,file://check.py",
  };
  const [inline, inFile] = readAmong(files, "a.json").cases[0]?.checks ?? [];
  expect(inline).toMatchObject({ language: "javascript", source: "output.includes('Oslo')", negate: true });
  const test = { vars: { city: "Oslo" } };
  expect([inFile.source, JSON.parse(inFile.given)]).toEqual([
    files["check.py"],
    { entry: "near", threshold: 0.5, test },
  ]);
  expect(JSON.parse(readAmong(files, "a.csv").cases[0]?.checks?.[0].given)).toEqual({
    entry: "get_assert",
    test,
  });
});
