import { join } from "node:path";

import { describe, expect, it } from "vitest";

import { casesText, scratchRepository, skillText } from "../../testing/scratch-repository";
import type { Repository } from "../repository";
import { discover } from "./discover";

const CASES = casesText("Hi");
const TRIGGERS = "query,should_trigger\nSort my mail,true\n";

const suitesOf = ({ skills }: Repository) =>
  Object.fromEntries(skills.map(({ path, suites }) => [path, suites.map((suite) => suite.path)]));

const problemsOf = ({ skills, problems }: Repository): string[] =>
  [...skills.flatMap((skill) => skill.problems), ...problems].map(
    ({ level, code, path, line }) => `${level} ${code} ${path}${line ? `:${line}` : ""}`,
  );

describe("finding skills", () => {
  it("finds each once, and leaves out fixtures and what is not the repository's own", async () => {
    const { root, git } = scratchRepository({
      ".gitignore": "build/\nforced/\n",
      ".claude/skills/hidden/SKILL.md": skillText("hidden"),
      ".agents/skills/mail": { link: "../../skills/mail" },
      ".cursor/skills/mail/SKILL.md": { link: "../../../skills/mail/SKILL.md" },
      "skills/mail/SKILL.md": skillText("mail"),
      "skills/mail/assets/starter/SKILL.md": "",
      "skills/mail/evals/broken/SKILL.md": "",
      "skills/mail/evals/broken/evals/evals.json": "{",
      "skills/mail/part/SKILL.md": skillText("part"),
      "skills/mail/part/evals/evals.json": CASES,
      "skills/mail-workspace/skill-snapshot/SKILL.md": "",
      "skills/tests/SKILL.md": skillText("tests"),
      "skills/loop": { link: ".." },
      "skills/away": { link: "../../away" },
      "../away/SKILL.md": skillText("away"),
      "cmd/testdata/one/SKILL.md": "",
      "docs/skill.md": "# About skills",
      "node_modules/one/SKILL.md": "",
      "build/one/SKILL.md": "",
      "forced/SKILL.md": skillText("forced"),
      "out/whetstone-journal.jsonl": "",
      "out/best_files/one/SKILL.md": "",
      "drafts/one/SKILL.md": "",
    });
    git("add", "--force", "forced");
    const found = await discover(root, { skip: ["drafts/"] });
    expect(Object.keys(suitesOf(found))).toEqual([
      ".claude/skills/hidden",
      "forced",
      "skills/mail",
      "skills/mail/part",
      "skills/tests",
    ]);
    expect(problemsOf(found)).toEqual(["warning link-not-followed skills/away"]);
    expect(suitesOf(await discover(join(root, ".agents")))).toEqual({
      "skills/mail": [],
      "skills/mail/part": ["skills/mail/part/evals/evals.json"],
    });
  });

  it("reads nothing from outside the repository, whether a link or the configuration names it", async () => {
    const { root } = scratchRepository({
      "../private.md": skillText("one"),
      "../private/evals.json": CASES,
      "skills/one/SKILL.md": { link: "../../../private.md" },
      "skills/two/SKILL.md": skillText("two"),
      "evals/two": { link: "../../private" },
    });
    const found = await discover(root, { suites: { two: ["../private/evals.json"] } });
    expect(found.skills).toMatchObject([{ description: null }, { suites: [] }]);
    expect(problemsOf(found)).toEqual([
      "error unreadable-skill skills/one/SKILL.md",
      "error unreadable-suite ../private/evals.json",
    ]);
  });
});

describe("pairing suites", () => {
  it("goes by each layout, by names and by the configuration, and reports the rest", async () => {
    const { root } = scratchRepository({
      ".claude-plugin/plugin.json": '{"name": "office"}',
      "skills/mail/SKILL.md": skillText("mail"),
      "skills/mail/evals/evals.json": JSON.stringify([{ prompt: "Hi", expected: "a", files: ["table.csv"] }]),
      "skills/mail/evals/table.csv": "input,expected\na,b",
      "skills/mail/evals/edge.csv": "input,expected\na,b",
      "skills/mail/evals/triggers.csv": TRIGGERS,
      "skills/mail/references/answers.csv": "input,expected\na,b",
      "skills/waza/SKILL.md": skillText("waza"),
      "evals/waza/eval.yaml": 'skill: waza\ntasks: ["tasks/*.yaml"]',
      "evals/waza/tasks/a.yaml": "id: a\ninputs: {prompt: Hi}\nexpected: {output_contains: [x]}",
      "evals/waza/trigger_tests.yaml": "should_trigger_prompts:\n  - prompt: Explain\n",
      "skills/bare/SKILL.md": skillText("bare"),
      "plugins/diag/skills/trace/SKILL.md": skillText("trace"),
      "tests/diag/trace/eval.yaml": CASES,
      "qa/first/evals.json": JSON.stringify({ skill_name: "trace", evals: JSON.parse(CASES) }),
      "qa/second/evals.json": CASES,
      "qa/third/sheet.csv": "input,expected\na,b",
      "qa/trace-evals.json": CASES,
      ".github/workflows/eval.yml": "on: push",
    });
    const found = await discover(root, { suites: { "skills/waza": ["qa/third/sheet.csv"] } });
    expect(suitesOf(found)).toEqual({
      "plugins/diag/skills/trace": [
        "qa/first/evals.json",
        "qa/trace-evals.json",
        "tests/diag/trace/eval.yaml",
      ],
      "skills/bare": [],
      "skills/mail": ["edge.csv", "evals.json", "triggers.csv"].map((name) => `skills/mail/evals/${name}`),
      "skills/waza": ["evals/waza/eval.yaml", "evals/waza/trigger_tests.yaml", "qa/third/sheet.csv"],
    });
    expect(problemsOf(found)).toEqual(["warning unpaired-suite qa/second/evals.json"]);
    expect(found.problems[0]?.message).toContain('suites: { SKILL_NAME: ["qa/second/evals.json"] }');
  });

  it("gives each of a plugin's skills its own cases of the plugin's suite", async () => {
    const grader = "---\ntype: regex\npattern: a\n---\n";
    const { root } = scratchRepository({
      ".claude-plugin/plugin.json": '{"name": "office"}',
      "skills/mail/SKILL.md": skillText("mail"),
      "skills/notes/SKILL.md": skillText("notes"),
      "evals/any/prompt.md": "Help",
      "evals/any/graders/a.md": grader,
      "evals/sort/prompt.md": "/office:mail Sort",
      "evals/sort/graders/a.md": grader,
    });
    const { skills } = await discover(root);
    expect(skills.map(({ suites }) => suites[0]?.cases.map(({ id }) => id))).toEqual([
      ["any", "sort"],
      ["any"],
    ]);
  });

  it("shares Tessl's scenarios among the skills beside them, by the names in their words", async () => {
    const criteria = JSON.stringify({ checklist: [{ description: "It helps.", max_score: 1 }] });
    const { root } = scratchRepository({
      "sort-mail/SKILL.md": skillText("sort-mail"),
      "notes/SKILL.md": skillText("notes"),
      "evals/any/task.md": "Take notes",
      "evals/any/criteria.json": criteria,
      "evals/one/task.md": "Use sort-mail.",
      "evals/one/criteria.json": criteria,
      "notes/evals/own/task.md": "Another format",
      "notes/evals/own/criteria.json": '{"total": 100}',
    });
    const found = await discover(root);
    expect(found.skills.map(({ suites }) => suites[0]?.cases.map(({ id }) => id))).toEqual([
      undefined,
      ["one"],
    ]);
    expect(problemsOf(found)).toEqual(["warning unpaired-suite evals"]);
    expect(found.problems[0]?.message).toContain("1 case here is not run, such as “any”");
  });

  it("gathers the queries of trigger suites and of datasets with an expected skill", async () => {
    const { root } = scratchRepository({
      "skills/mail/SKILL.md": skillText("mail"),
      "skills/mail/evals/triggers.csv": TRIGGERS,
      "data/who.csv": "Query;Expected Skill\r\nA;office:Mail\r\nB;none\r\nC;\r\nD;gone\r\n",
    });
    const found = await discover(root);
    expect(found.queries).toMatchObject([
      { input: "Sort my mail", skill: "mail", shouldTrigger: true },
      { input: "A", path: "data/who.csv", expectedSkill: "mail" },
      { expectedSkill: null },
      { expectedSkill: null },
      { expectedSkill: "gone" },
    ]);
    expect(problemsOf(found)).toEqual(["warning unknown-skill data/who.csv:5"]);
  });

  it("names each suite that cannot be read, and reads the others", async () => {
    const { root } = scratchRepository({
      "skills/a/SKILL.md": skillText("a"),
      "skills/a/evals/evals.json": '{"evals": [',
      "skills/a/evals/triggers.csv": `${TRIGGERS}Other,maybe\n`,
      "skills/b/SKILL.md": skillText("b"),
      "skills/b/evals/evals.json": CASES,
      "skills/b/evals/triggers.json": "[{",
      "skills/c/SKILL.md": skillText("c"),
      "skills/c/evals/evals.json": "[]\n",
    });
    const found = await discover(root);
    expect(found.skills.map(({ suites, unreadSuites }) => [suites.length, unreadSuites.length])).toEqual([
      [0, 2],
      [1, 1],
      [0, 0],
    ]);
    expect(problemsOf(found)).toEqual([
      "error unreadable-suite skills/a/evals/evals.json",
      "error bad-row skills/a/evals/triggers.csv:3",
      "error unreadable-suite skills/b/evals/triggers.json",
      "warning empty-suite skills/c/evals/evals.json",
    ]);
  });
});

describe("lint", () => {
  it("holds skills to the specification, and to each other", async () => {
    const about = "Review pull requests for security flaws, leaked secrets and unsafe";
    const { root } = scratchRepository({
      "skills/a--b/SKILL.md": skillText("a--b"),
      "skills/café/SKILL.md": skillText("café"),
      "skills/empty/SKILL.md": "",
      "skills/keys/SKILL.md": `---\nname: keys\ndescription: Keys\nallowed_tools: Read\nargument-hint: x\ncompatibility: ${"x".repeat(501)}\n---\nGo.`,
      "skills/other/SKILL.md": skillText("wrong"),
      "skills/pdf/SKILL.md": skillText("acme-pdf"),
      "skills/review/SKILL.md": skillText("review", "Go.", `${about} queries`),
      "skills/team/review/SKILL.md": skillText("review"),
      "skills/vet/SKILL.md": skillText("vet", "Go.", `${about} calls`),
      ".claude/skills/vet/SKILL.md": skillText("vet"),
    });
    expect(problemsOf(await discover(root))).toEqual([
      "warning duplicate-name .claude/skills/vet/SKILL.md",
      "error invalid-name skills/a--b/SKILL.md:2",
      "error unreadable-skill skills/empty/SKILL.md",
      "warning misspelt-key skills/keys/SKILL.md:4",
      "error long-compatibility skills/keys/SKILL.md:6",
      "error name-mismatch skills/other/SKILL.md:2",
      "warning name-mismatch skills/pdf/SKILL.md:2",
      "error duplicate-name skills/review/SKILL.md",
      "error duplicate-name skills/team/review/SKILL.md",
      "warning duplicate-name skills/vet/SKILL.md",
      "warning similar-description skills/vet/SKILL.md",
    ]);
  });

  it("reports links to missing files, and nothing that only looks like one", async () => {
    const body = [
      "See [a](references/a%20b.md#top), [b](references/gone.md) and [c](../gone/SKILL.md).",
      "`[d](d.md)`, [e](https://example.com/e.md), [f](url), [g]({name}.md), [h](path/to/h.md), [i](#i), [j](README.md)",
      "",
      "- Like this:",
      "  ````md",
      "  ```",
      "",
      "  [k](k.md)",
      "  ````",
      "<!--",
      "",
      "[l](l.md) -->",
      "",
      "[m]: scripts/m.py",
    ];
    const { root } = scratchRepository({
      "README.md": "",
      "skills/a/SKILL.md": skillText("a", body.join("\r\n")),
      "skills/a/references/a b.md": "[n](n.md) and [o](o.md)",
    });
    expect(problemsOf(await discover(root))).toEqual([
      "error missing-link skills/a/SKILL.md:5",
      "warning missing-link skills/a/SKILL.md:5",
      "error missing-link skills/a/SKILL.md:18",
      "warning missing-link skills/a/references/a b.md:1",
    ]);
  });
});
