import { startClaudeStandIn, triggerJob } from "@whetstone/testing";
import { expect, it, onTestFinished, vi } from "vitest";

import { useCommand } from "../testing/command";

const newProject = useCommand();
const job = triggerJob();
const FILES = ["--skill-path", "skill", "--eval-set", "cases.csv"];
const CLASSIC = [
  "--models",
  "compatible/strong,compatible/weak",
  "--rivals",
  "rivals",
  "--preset",
  "classic",
];

async function project(handler = job.handler) {
  const made = await newProject(handler);
  made.write("skill/SKILL.md", job.skill);
  made.write("cases.csv", job.csv);
  for (const [name, text] of Object.entries(job.rivals)) made.write(`rivals/${name}/SKILL.md`, text);
  return made;
}

it("rewrites a description on two models, prints skill-creator's keys, and writes the description alone", async () => {
  const { optimize, read, server } = await project();
  const { code, json, stderr } = await optimize([...CLASSIC, "--write", "--out", "out", "--verbose"]);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    verdict: "untested",
    sealed_gain: null,
    seed: 42,
    holdout: 0.4,
    select_epsilon: 0.05,
    train_size: 24,
    test_size: 16,
    original_description: "Writes release notes.",
    baseline_chars: 21,
    best_description: expect.stringContaining("Use it for any announcement."),
    best_test_score: expect.stringMatching(/^\d+\/16$/),
    improver: { model: "compatible/optimizer", effort: "high" },
    improver_failed_iterations: [],
    rivals: ["blog-writer", "git-helper"],
  });
  expect(json.best_test_min).toBeLessThan(json.best_test_mean);
  expect(json.calls.target + json.calls.optimizer).toBe(server.requests.length);
  expect(server.requests.length).toBeLessThanOrEqual(json.estimated_claude_calls);

  const [baseline, first] = json.history;
  expect([baseline.stage, first.stage]).toEqual(["baseline", "iter1"]);
  expect(json.history.filter(({ is_best }) => is_best)).toHaveLength(1);
  expect(baseline.train_results.find(({ query }) => query.includes("announcement"))).toMatchObject({
    should_trigger: true,
    triggers: 0,
    runs: 6,
    errors: 0,
    pass: false,
    models: { "compatible/weak": { triggers: 0, runs: 3 } },
    rivals: { "blog-writer": 6 },
  });

  expect(read("skill/SKILL.md")).toBe(job.skill.replace("Writes release notes.", json.best_description));
  expect(stderr).toMatch(/compatible\/weak: accuracy .*false triggers?, \d+ hits/);
  const calls = read("out/calls.jsonl").trimEnd().split("\n").map(JSON.parse);
  expect(calls.find(({ role }) => role === "optimizer")).toMatchObject({
    prompt: { system: expect.stringContaining("Describe the user's intent") },
    answer: expect.stringContaining("rationale"),
  });
  expect(read("out/report.html")).toContain("Weakest");
});

it("keeps a description from taking the queries in a rival's suite, and notices when they change", async () => {
  const { optimize, evaluate, whetstone, write } = await project();
  const suite = (...queries) =>
    write(
      "rivals/blog-writer/evals/trigger-evals.json",
      JSON.stringify(queries.map((query) => ({ query, should_trigger: true }))),
    );
  suite("Post our hiring announcement on the blog", "A wedding announcement for my sister");
  const args = ["--model", "compatible/strong", "--rivals", "rivals"];
  const { json, stderr } = await optimize([...args, "--epochs", "1", "--holdout", "0", "--out", "out"]);
  expect(stderr).toContain("adds 2 queries of 1 rival");
  expect(stderr).toContain("it takes 2 queries from blog-writer");
  expect(json).toMatchObject({ best_description: "Writes release notes.", train_size: 42 });
  expect((await whetstone(["resume", "out"])).json.history).toEqual(json.history);
  expect((await evaluate([...args, "--dry-run"])).stderr).toContain("measure 40 cases");

  suite("Another announcement");
  expect((await whetstone(["resume", "out"])).stderr).toMatch(/A rival's trigger suite in .* has changed/);

  write("rivals/qa/asked.csv", "query,should_trigger\nDraft a post about the offsite,true\n");
  write("rivals/whetstone.yaml", "suites: { blog-writer: [qa/asked.csv] }");
  expect((await optimize([...args, "--dry-run"])).stderr).toContain("adds 2 queries of 1 rival");
});

it("scores a description without writing it, and counts a failed call as unjudged", async () => {
  const refused = job.queries.at(-1).query;
  const { evaluate, read } = await project((request) =>
    request.user === refused ? { status: 400 } : job.handler(request),
  );
  const description = "For a release, an announcement or an upgrade.";
  const args = ["--model", "compatible/strong", "--description", description, "--runs-per-query", "1"];
  const { code, json } = await evaluate([...args, "--trigger-threshold", "1"]);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    score: 1,
    description,
    threshold: 1,
    summary: { passed: 39, total: 39, unjudged: 1 },
  });
  expect(json.results.at(-1)).toMatchObject({ pass: null, runs: 0, errors: 1 });
  expect(read("skill/SKILL.md")).toBe(job.skill);
});

it.each(["auto", "classic"])("names iteration 1 when %s finds nothing to improve", async (preset) => {
  const { optimize } = await project();
  const description = "For a release, an announcement or an upgrade.";
  const args = ["--model", "compatible/strong", "--description", description, "--preset", preset];
  // Too few calls for folds, whose four searches would each take an epoch.
  const { json } = await optimize([...args, "--max-calls", "1000"]);
  expect(json).toMatchObject({ exit_reason: "all_passed (iteration 1)", iterations_run: 0 });
});

it("reports a broken measurement, and no score, when the model cannot call tools", async () => {
  const { evaluate, server } = await project(() => "I would load release-notes.");
  const { code, json, stderr } = await evaluate();
  expect([code, json.score, server.requests.length]).toEqual([1, null, 1]);
  expect(stderr).toContain("The measurement is broken");
});

it("loses one epoch, and not the run, to a failed optimizer call", async () => {
  // A refused request is sent again without each of its hints, so the refusal lasts until the next epoch.
  let refusals = 4;
  const { optimize } = await project((request) =>
    request.model === "optimizer" && refusals-- > 0 ? { status: 400 } : job.handler(request),
  );
  const { code, json } = await optimize([...CLASSIC, "--max-iterations", "2", "--test-frac", "0"]);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    exit_reason: "max_iterations (2)",
    best_test_score: null,
    best_score: json.best_train_score,
    improver_failed_iterations: [
      { iteration: 1, attempt_count: 1, errors: [{ attempt: 1, kind: "call_failed" }] },
    ],
    history: [{ stage: "baseline" }, { stage: "iter2" }],
  });
});

it("refreshes a report that has no script, and keeps a query text", async () => {
  const hostile = "<script>alert(1)</script> release";
  let during = "";
  const { optimize, write, read } = await project((request) => {
    if (request.model === "optimizer") during = read("reports/run.html");
    return job.handler(request);
  });
  write("cases.csv", `${job.csv}${hostile},true\n`);
  await optimize([...CLASSIC, "--epochs", "1", "--report", "reports/run.html"]);
  expect(during).toContain('http-equiv="refresh"');
  const report = read("reports/run.html");
  expect(report).toContain("&#60;script&#62;alert(1)");
  expect(report).not.toMatch(/<script|http-equiv="refresh"|(?:src|href)="http/);
});

it.each([
  [["--threshold", "0"], null, /threshold must be above 0/],
  [["--select-epsilon", "2"], null, /tie margin/],
  [["--max-desc-chars", "2000"], null, /1 to 1,024/],
  [["--improver-effort", "huge"], null, /Allowed choices/],
  [["--method", "edits"], null, /does not work on a trigger set/],
  [["--method", "mutations", "--surface", "body"], null, /no surface to choose/],
  [["--rivals", "nowhere"], null, /Cannot read the rivals/],
  [["--report", "skill/SKILL.md"], null, /the run reads that file/],
  [[], "query,should_trigger\n", /no (cases|rows)/],
  [[], "query,should_trigger\nSing,maybe\nSum up,true\n", /maybe/],
  [[], "query,should_trigger\nSing,true\nSum up,true\n", /measured but not optimized/],
])("refuses %j on %j before any call or write", async (args, csv, message) => {
  const { optimize, write, list, server } = await project();
  if (csv) write("cases.csv", csv);
  const before = list();
  const result = await optimize(["--write", "--out", "out", ...args]);
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect([server.requests, list()]).toEqual([[], before]);
});

async function standIn(handler, options = {}) {
  const claude = await startClaudeStandIn(handler, options);
  onTestFinished(claude.close);
  return claude;
}

const FEW =
  "query,should_trigger\nWrite a changelog,true\nTidy last week in the changelog,true\n/help,false\n$(id),false\n";

it("probes and rewrites with Claude Code, by a bare model name", async () => {
  const claude = await standIn(({ skills, user }) => {
    if (skills.length === 0) return JSON.stringify({ description: "Keeps a changelog.", rationale: "" });
    const fits =
      user.includes("named") || (user.includes("changelog") && skills[0].description.includes("changelog"));
    return fits ? { load: ["release-notes"] } : "I can help with that.";
  });
  const { whetstone, write } = await project();
  write("cases.csv", FEW);
  const flags = ["--model", "haiku", "--improver-effort", "low", "--disable-plugin", "a@b", "--repeats", "1"];
  const { code, json } = await whetstone(["optimize", ...FILES, ...flags], { PATH: claude.folder });
  expect([code, json.best_description]).toEqual([0, "Keeps a changelog."]);
  expect(JSON.parse(claude.calls[0].flag("--settings")).enabledPlugins).toEqual({ "a@b": false });
  expect(claude.calls.find(({ skills }) => skills.length === 0).flag("--effort")).toBe("low");
});

it("names a missing program or sign-in before anything is spent", async () => {
  const claude = await standIn(() => "", { auth: "signed-out" });
  const { whetstone } = await project();
  const args = ["eval", ...FILES, "--model", "claude-code/haiku"];
  expect(await whetstone(args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("WHETSTONE_CLAUDE_BIN"),
  });
  const signedOut = await whetstone(args, { WHETSTONE_CLAUDE_BIN: claude.bin });
  expect(signedOut).toMatchObject({ code: 2, stderr: expect.stringContaining("not signed in") });
  expect(claude.calls).toEqual([]);
});

it("leaves no process behind on Ctrl-C", async () => {
  const claude = await standIn(() => ({ hang: true }));
  const { whetstone } = await project();
  const running = whetstone(["eval", ...FILES, "--model", "haiku"], { PATH: claude.folder });
  await vi.waitFor(() => expect(claude.hanging).toHaveLength(2), { timeout: 30_000 });
  running.child.kill("SIGINT");
  expect((await running).code).toBe(1);
  await vi.waitFor(() => expect(claude.running()).toEqual([]), { timeout: 30_000 });
});
