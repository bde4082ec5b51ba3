import { describe, expect, it } from "vitest";

import { version } from "../../../package.json";
import { job, useCommand } from "./testing/command";

const project = useCommand();
const UNTOUCHED = ["cases.csv", "skill", "skill/SKILL.md"];

it("prints its version, and help that offers only what works", async () => {
  const { whetstone } = await project();
  expect(await whetstone(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
  const help = await Promise.all([whetstone(["--help"]), whetstone(["optimize", "--help"])]);
  expect(help.map(({ code }) => code)).toEqual([0, 0]);
  const text = help.map(({ stdout }) => stdout).join("");
  expect(text).toMatch(/serve.*inspect.*eval.*optimize.*--iterations.*--epochs/s);
});

describe("inspect", () => {
  it("reads a skill from its folder", async () => {
    const { whetstone } = await project();
    const { code, json } = await whetstone(["inspect", "skill"]);
    expect(code).toBe(0);
    expect(json).toEqual({
      kind: "skill",
      name: "support-router",
      description: expect.stringContaining("Routes"),
      warnings: [],
    });
  });

  it("lists every case, and says which cannot be run", async () => {
    const { whetstone, write } = await project();
    write("odd.csv", "Ask,Gold\nCapital of France?,Paris\nSay hello,\n");
    const { code, json } = await whetstone([
      "inspect",
      "odd.csv",
      "--column",
      "ask=input",
      "--column",
      "gold=expected",
      "--grader",
      "exact",
    ]);
    expect(code).toBe(0);
    expect(json).toMatchObject({ kind: "task", count: 2 });
    expect(json.cases).toEqual([
      { id: "1", input: "Capital of France?", checks: [{ grader: "exact", oneOf: ["Paris"] }] },
      { id: "2", input: "Say hello", checks: [], unsupported: expect.any(String) },
    ]);
  });

  it("reads a trigger set", async () => {
    const { whetstone, write } = await project();
    write(
      "queries.json",
      '[{"query":"Route this","should_trigger":true},{"query":"Sing","should_trigger":false}]',
    );
    expect((await whetstone(["inspect", "queries.json"])).json).toMatchObject({
      kind: "trigger",
      cases: [
        { input: "Route this", should_trigger: true },
        { input: "Sing", should_trigger: false },
      ],
    });
  });
});

it("lists bad rows, and leaves them out only when told to", async () => {
  const { evaluate, write, server } = await project();
  write(
    "rows.jsonl",
    job.cases
      .slice(0, 20)
      .map((row, index) => (index === 8 ? '{"text":' : JSON.stringify(row)))
      .join("\n"),
  );
  const refused = await evaluate(["--eval-set", "rows.jsonl"]);
  expect(refused).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/--skip-bad-rows.*line 9: /s),
  });
  expect(server.requests).toEqual([]);
  const skipped = await evaluate(["--eval-set", "rows.jsonl", "--skip-bad-rows"]);
  expect(skipped).toMatchObject({
    code: 0,
    json: { judged: 19 },
    stderr: expect.stringContaining("line 9: "),
  });
});

it("prints the plan under --dry-run, with each alias read, and calls and writes nothing", async () => {
  const { optimize, list, server } = await project();
  const aliases = ["--epochs", "2", "--num-workers", "3", "--runs-per-query", "2", "--test-frac", "0.25"];
  const { code, json } = await optimize([
    ...aliases,
    "--timeout",
    "1.5",
    "--report",
    "none",
    "--dry-run",
    "--write",
    "--out",
    "out",
  ]);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    dry_run: true,
    max_iterations: 2,
    workers: 3,
    repeats: 2,
    timeout: 1.5,
    train_size: 45,
    val_size: 15,
  });
  expect(json.estimated_eval_calls).toBe(2 * (15 + 2 * 60));
  expect(server.requests).toEqual([]);
  expect(list()).toEqual(UNTOUCHED);
});

it.each([
  [["--nonsense"], /unknown option/],
  [["--iterations", "51"], /0 to 50/],
  [["--seed", ""], /Give a number/],
  [["--fail-under", "80"], /from 0 to 1/],
  [["--skill-path", "nowhere"], /Cannot read nowhere: it does not exist/],
  [["--skill-path", "cases.csv"], /cases.csv is not a skill/],
  [["--eval-set", "skill/SKILL.md"], /is a skill/],
  [["--column", "body=input"], /no column.*body.*text.*category/],
  [["--column", "text=ignore"], /--column NAME=input/],
  [["--column", "text=prompt"], /The roles are/],
  [["--description", " "], /1 to 1024 characters/],
  [["--improver-model", "anthropic/some-model"], /Set ANTHROPIC_API_KEY/],
  [["--base-url", "localhost:8080"], /http or https/],
  [["--out", "cases.csv/out"], /Cannot write results.*not a folder/],
  [["--results-dir", "more"], /cannot be used with/],
  [["--guidance", "skill/SKILL.md"], /same file/],
  [["--method", "rewrite"], /does not work on a task set/],
  [["--preset", "fast"], /Allowed choices are auto, classic/],
  [["--models", "builtin/other"], /not a built-in model/],
  [["--method", "mutations", "--candidates", "0"], /1 to 20/],
  [["--max-cost", "3"], /needs the price of every model/],
  [["--price", "3"], /not MODEL=INPUT,OUTPUT/],
  [["--price", "compatible/other=1,2"], /does not use/],
  [["--report", "cases.csv/report.html"], /Cannot write the report/],
])("refuses %j before any call or write", async (args, message) => {
  const { optimize, list, server } = await project();
  const result = await optimize(["--write", "--out", "out", ...args]);
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(server.requests).toEqual([]);
  expect(list()).toEqual(UNTOUCHED);
});

it.each([
  [[], /Usage/],
  [["eval"], /--skill-path/],
  [["eval", "--skill-path", "skill", "--eval-set", "cases.csv"], /no default model/],
  [["eval", "--skill-path", "skill", "--eval-set", "cases.csv", "--model", "compatible/a"], /--base-url/],
])("exits 2 for %j", async (args, message) => {
  const { whetstone } = await project();
  expect(await whetstone(args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
