// A spread hides an extra key from the compiler. So real results are written out as literals and compiled against their
// types, which finds any key that is extra, missing or of another type.

import { join } from "node:path";

import { evaluate, optimize } from "@whetstone/library";
import { isJudgeRequest, judgeHandler, startModelServer, triggerJob } from "@whetstone/testing";
import ts from "typescript";
import { expect, it, onTestFinished } from "vitest";

import { useCommand } from "../../src/testing/command";
import { COMPILER_OPTIONS } from "./json-page";
import { ROOT } from "./root";

const FILE = join(ROOT, "apps/cli/src/printed.ts");
const IMPORTS = `import type { EvalResult, OptimizeResult, PlanResult } from "@whetstone/formats";

import type { InspectedDataset, InspectedSkill } from "./json-types";`;

const project = useCommand();

function typeErrors(values: [type: string, value: unknown][]): string[] {
  const text = [
    IMPORTS,
    ...values.map(([type, value], at) => `const v${at}: ${type} = ${JSON.stringify(value)};`),
  ];
  const host = ts.createCompilerHost(COMPILER_OPTIONS);
  host.readFile = (path) => (join(path) === FILE ? text.join("\n") : ts.sys.readFile(path));
  const program = ts.createProgram([FILE], COMPILER_OPTIONS, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(FILE))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

async function serving(handler) {
  const server = await startModelServer(handler);
  onTestFinished(() => server.close());
  return server.url;
}

it("defines every key of a run on a task set with a judge", async () => {
  const edit = {
    op: "add",
    target: "skill",
    find: "",
    text: "Apologize for a parcel that is late by 0 days or more.",
  };
  const options = {
    skill: { files: { "SKILL.md": "---\nname: desk\ndescription: For parcels.\n---\nBe brief.\n" } },
    cases: Array.from({ length: 40 }, (_, at) => ({
      input: `A parcel that is late by ${at} days`,
      expectations: ['Says "sorry"'],
    })),
    target: ({ skill }) => (skill.body.includes("Apologize") ? "Sorry." : "No."),
    judgeModel: "compatible/judge",
    baseUrl: await serving((request) => (isJudgeRequest(request) ? judgeHandler(request) : "")),
  };
  const optimizer = () => ({ edits: [edit, { ...edit, op: "delete", find: "Absent." }], rationale: "" });
  const compared = await evaluate({ ...options, baseline: "none", failUnder: 0.5 });
  const improved = await optimize({ ...options, optimizer });
  const mutated = await optimize({ ...options, method: "mutations", preset: "classic", iterations: 1 });
  // Without these, the keys inside them would go unchecked.
  const [epoch] = improved.epochs;
  const nested = [
    compared.gain,
    improved.sealed_gain,
    improved.judgements[0],
    epoch.skipped_edits[0],
    epoch.candidates[0],
    improved.copied_text.passages[0],
  ];
  expect(nested).toEqual(nested.map(() => expect.any(Object)));
  expect(nested).not.toContain(null);

  expect(
    typeErrors([
      ["EvalResult", compared],
      ["OptimizeResult", improved],
      ["OptimizeResult", mutated],
      ["PlanResult", await evaluate({ ...options, dryRun: true })],
      ["PlanResult", await optimize({ ...options, method: "mutations", dryRun: true })],
      // These have a key too many, to show that one is found at any depth.
      ["OptimizeResult", { ...improved, epochs: [{ ...epoch, stray: 1 }] }],
      ["OptimizeResult", { ...improved, stray: 1 }],
      ["EvalResult", { ...compared, calls: { ...compared.calls, stray: 1 } }],
      ["EvalResult", { ...compared, per_model: { target: { score: 1, stray: 1 } } }],
    ]),
  ).toEqual(Array(4).fill(expect.stringContaining("stray")));
});

it("defines every key of a run on a trigger set", async () => {
  const job = triggerJob();
  const options = {
    skill: { files: { "SKILL.md": job.skill } },
    cases: job.queries.map(({ query, shouldTrigger }) => ({ query, should_trigger: shouldTrigger })),
    models: ["compatible/weak"],
    repeats: 1,
    baseUrl: await serving(job.handler),
  };
  const search = { ...options, preset: "classic", iterations: 1 };
  const baseline = {
    files: { "SKILL.md": job.skill.replace("Writes release notes.", "Writes a changelog.") },
  };
  const rewritten = await optimize({ ...search, optimizer: "compatible/optimizer" });
  const failed = await optimize({ ...search, optimizer: () => "Not a description." });
  expect([rewritten.history.length, failed.improver_failed_iterations.length]).toEqual([2, 1]);

  expect(
    typeErrors([
      ["EvalResult", await evaluate({ ...options, baseline })],
      ["OptimizeResult", rewritten],
      ["OptimizeResult", failed],
      ["PlanResult", await optimize({ ...search, optimizer: "compatible/optimizer", dryRun: true })],
    ]),
  ).toEqual([]);
});

it("defines every key that inspect prints", async () => {
  const { whetstone } = await project();
  const printed = async (example: string) =>
    (await whetstone(["inspect", join(ROOT, "examples", example)])).json;
  expect(
    typeErrors([
      ["InspectedSkill", await printed("helpdesk")],
      ["InspectedDataset", await printed("helpdesk/requests.csv")],
      ["InspectedDataset", await printed("commit-subjects/changes.csv")],
      ["InspectedDataset", await printed("schema-changes/queries.json")],
    ]),
  ).toEqual([]);
});
