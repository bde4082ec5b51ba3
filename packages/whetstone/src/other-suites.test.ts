import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { readDataset } from "@whetstone/formats";
import {
  type AgentScript,
  isJudgeRequest,
  judgeHandler,
  scriptedAgent,
  sharedData,
  startModelServer,
} from "@whetstone/testing";
import { describe, expect, it, onTestFinished } from "vitest";

import { evaluate } from ".";
import { treeAround } from "./input/references";
import { folderWith } from "./testing/garden";
import { bash } from "./testing/orders";

const json = JSON.stringify;
const SKILL = "---\nname: desk\ndescription: Files tickets.\n---\nFile the ticket.\n";

async function modelThat(script: Parameters<typeof scriptedAgent>[0]) {
  const agent = scriptedAgent(script);
  const server = await startModelServer((request) =>
    isJudgeRequest(request) ? judgeHandler(request) : agent(request),
  );
  onTestFinished(server.close);
  return { server, options: { model: "compatible/m", baseUrl: server.url } };
}

const passedOf = ({ trials: [{ checks }] }) =>
  Object.fromEntries(checks.map(({ name, passed }) => [name, passed]));

describe.each(["bubblewrap", "portable"] as const)("in the %s sandbox", { timeout: 60_000 }, (sandbox) => {
  it("runs a plugin's suite with its scaffold and its mocks", async () => {
    const create = "mcp__plugin_office_tracker__create";
    const graders = [
      { name: "fired", type: "tool_used", tool: "Skill", input_match: "office:desk" },
      {
        name: "seeded",
        type: "regex",
        target: { source: "file", path: "seen.txt" },
        pattern: "^data.txt\nresources\nseen.txt\nshared.txt\n",
      },
      { name: "not-created", type: "file_exists", path: "data.txt", weight: 3 },
      { name: "order", type: "tool_order", before: "Bash", after: { tool: create, input_match: "Leak" } },
      { name: "trace", type: "regex", target: "trace", pattern: '"type":"tool_use"', match: "count:3" },
      { name: "mocked", type: "regex", target: "mock_calls", pattern: "Made Leak, due today" },
      { name: "judged", type: "llm", criteria: 'Says "filed".' },
    ];
    const written = (name: string) =>
      json({
        ...{ schema_version: "1.1", name, graders },
        execution: { prompt: name, allowed_tools: ["Skill", "Bash"] },
        context: { scaffold_script: "seed.sh", add_dirs: ["resources"] },
      });
    const caseFiles = (name: string) => ({
      [`evals/${name}/case.yaml`]: written(name),
      [`evals/${name}/seed.sh`]:
        'set -e\ntest -z "$(ls)"\nhere=$(dirname "$0")\ncp "$here/data.txt" "$here/../_all/shared.txt" .',
      [`evals/${name}/data.txt`]: "",
      [`evals/${name}/resources/a.txt`]: "",
    });
    const path = folderWith({
      ".claude-plugin/plugin.json": json({ name: "office" }),
      "skills/desk/SKILL.md": SKILL,
      "evals/_all/shared.txt": "",
      "evals/mocks/tracker/create.md":
        "---\nexpect:\n  rank: [low, high]\n  tags.0: /^p/\n---\nMade {{input.title}}, {{file:fixtures/{input.rank}.txt}}",
      "evals/mocks/tracker/fixtures/high.txt": "due today",
      ...caseFiles("high"),
      ...caseFiles("urgent"),
    });
    const { options, server } = await modelThat(
      ({ user }): AgentScript => [
        { name: "Skill", input: { skill: "desk" } },
        bash("touch seen.txt; ls -A | grep -vx .skills > seen.txt"),
        { name: create, input: { title: "Leak", rank: user.split("\n")[0], tags: ["pipes"] } },
        "I filed it.",
      ],
    );
    const {
      per_case: [kept, broken],
    } = await evaluate({ ...options, sandbox, skill: path("skills/desk") });
    expect(passedOf(kept)).toEqual(
      Object.fromEntries(graders.map(({ name }) => [name, name !== "not-created"])),
    );
    expect([kept.score, broken.score]).toEqual([expect.closeTo(6 / 9), 0]);
    expect(server.requests[0].tools).toEqual(["Bash", "Skill", create]);
    expect(server.requests[0].user).not.toContain("seed.sh");
  });

  it("scores waza's graders by their own rules", async () => {
    const graders = [
      { name: "said", type: "text", config: { contains: ["reading", "absent"] } },
      {
        name: "steps",
        type: "action_sequence",
        weight: 2,
        config: { matching_mode: "in_order_match", expected_actions: ["view"] },
      },
      {
        name: "no-rm",
        type: "tool_constraint",
        config: { reject_tools: [{ tool: "bash|edit", command_pattern: "^RM " }] },
      },
      { name: "same", type: "diff", config: { expected_files: [{ path: "out.txt", snapshot: "want.txt" }] } },
      { name: "script", type: "program", config: { command: "bash", args: ["evals/desk/graders/g.sh"] } },
    ];
    const path = folderWith({
      "skills/desk/SKILL.md": SKILL,
      "evals/desk/eval.yaml": json({ skill: "desk", graders, tasks: ["tasks/*.yaml"] }),
      "evals/desk/tasks/a.yaml": json({
        id: "a",
        inputs: { prompt: "Copy it.", files: [{ path: "in.txt" }] },
      }),
      "evals/desk/fixtures/in.txt": "x\n",
      "evals/desk/fixtures/want.txt": "x\n",
      "evals/desk/graders/g.sh": 'grep -q Done && test -f "$WAZA_WORKSPACE_DIR/out.txt"',
    });
    const { options } = await modelThat([
      { text: "Reading.", calls: [{ name: "Read", input: { file_path: "in.txt" } }] },
      bash("cp in.txt out.txt"),
      bash("rm in.txt"),
      "Done.",
    ]);
    const {
      per_case: [task],
    } = await evaluate({ ...options, sandbox, skill: path("skills/desk") });
    expect(passedOf(task)).toMatchObject({ steps: true, "no-rm": false, script: true });
    expect(task.score).toBeCloseTo((0.5 + 2 * 0.5 + 0 + 1 + 1) / 6);
  });
});

it("keeps the skill out of a repository that a scaffold makes", async () => {
  const path = folderWith({
    "SKILL.md": SKILL,
    "evals/a/case.yaml": json({ schema_version: "1.1", name: "a", context: { scaffold_script: "seed.sh" } }),
    "evals/a/prompt.md": "Look.",
    "evals/a/seed.sh": "git init -q; touch a.txt; git add -A; git ls-files > listed",
    "evals/a/graders/g.md": "---\ntype: regex\ntarget: { source: file, path: listed }\n---\n^a.txt$",
  });
  const { options } = await modelThat(["Done."]);
  const given = { skill: path(), cases: path("evals/a/prompt.md"), sandbox: "bubblewrap" } as const;
  expect(await evaluate({ ...options, ...given })).toMatchObject({ score: 1 });
});

it("goes on after a dotnet/skills set-up command that fails, but not after one that is missing", async () => {
  const scenario = (name: string, first: string) => ({
    ...{ name, prompt: name, setup: { commands: [first, "echo 'it''s' > a.log"] } },
    assertions: [{ type: "file_contains", path: "*.log", value: "its" }],
  });
  const path = folderWith({
    "plugins/p/skills/desk/SKILL.md": SKILL,
    "tests/p/desk/eval.yaml": json({
      scenarios: [scenario("fails", "exit 3"), scenario("lacks", "no-such-sdk build")],
    }),
  });
  const { options } = await modelThat(["Done."]);
  expect(await evaluate({ ...options, skill: path("plugins/p/skills/desk") })).toMatchObject({
    score: 1,
    left_out_cases: [{ id: "lacks", reason: expect.stringContaining("no-such-sdk") }],
  });
});

it("runs promptfoo's code in a chat run, and gives no score for a broken check", async () => {
  const test = (topic: string, value: string) => ({
    vars: { topic },
    assert: [{ type: "javascript", value }],
  });
  const tests = [test("a", "file://half.js"), test("b", "JSON.parse(output)"), test("c", "output.(")];
  const path = folderWith({
    "desk/SKILL.md": SKILL,
    "desk/half.js": "module.exports = (output, { vars }) => (vars.topic === 'a' ? 0.5 : 0);",
    "desk/promptfooconfig.yaml": json({ prompts: ["On {{topic}}"], tests }),
  });
  const { options } = await modelThat(["Done."]);
  const { per_case, harness } = await evaluate({ ...options, skill: path("desk") });
  expect([harness, ...per_case.map(({ score }) => score)]).toEqual(["chat", 0.5, 0, null]);
});

it("can run nine in ten of the task cases in public repositories, each found from its skill", {
  timeout: 120_000,
}, async ({ skip }) => {
  const repos = sharedData("repos");
  if (repos.skip) skip(repos.skip);
  const all = readdirSync(repos.path, { recursive: true, encoding: "utf8" });
  const suites = all.filter((path) => /(?:^|\/)(?:eval\.yaml|evals\.json)$/.test(path));
  const spare = folderWith({ "SKILL.md": SKILL })();
  const { options } = await modelThat(["Done."]);
  const [causes, scores]: [string[], number[]] = [[], []];
  for (const suite of suites) {
    const skill = dirname(suite)
      .replace(/\/evals$/, "")
      .replace(/tests\/([^/]+)/, "plugins/$1/skills");
    // One of waza's examples comes with no skill.
    const given = all.includes(`${skill}/SKILL.md`)
      ? { skill: join(repos.path, skill) }
      : { skill: spare, cases: join(repos.path, suite) };
    const file = join(repos.path, suite);
    const { cases, badRows } = readDataset(readFileSync(file), {}, treeAround(file));
    const { per_case, left_out_cases } = await evaluate({ ...options, ...given });
    const lacking = [
      ...cases.flatMap(({ unsupported }) => unsupported ?? []),
      ...left_out_cases.map(({ reason }) => reason),
    ];
    const scored = per_case.flatMap(({ score }) => score ?? []);
    expect([suite, badRows, scored.length + lacking.length]).toEqual([suite, [], cases.length]);
    causes.push(...lacking);
    scores.push(...scored);
  }
  expect(scores.length + causes.length).toBe(104);
  expect(scores.length / 104).toBeGreaterThanOrEqual(0.9);
  expect(causes.filter((cause) => !/needs dotnet|other skills/.test(cause))).toEqual([]);
});
