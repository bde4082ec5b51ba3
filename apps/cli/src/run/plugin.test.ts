import { expect, it } from "vitest";

import { useCommand } from "../testing/command";

const project = useCommand();

const FLAGS = ["--skill-path", "skill", "--eval-set", "cases.csv", "--plugin", "plugin.mjs"];

it("runs a plugin's target, keeps its logs off stdout, and ends though it leaves a timer running", async () => {
  const { whetstone, write, server } = await project();
  write(
    "plugin.mjs",
    'setInterval(() => {}, 1000); export function target() { console.log("thinking"); process.stdout.write("raw"); return "billing"; }',
  );
  const { code, json, stderr } = await whetstone(["eval", ...FLAGS]);
  expect([code, json.models, json.score, server.requests]).toEqual([
    0,
    ["function/target"],
    expect.closeTo(0.2),
    [],
  ]);
  expect(stderr).toContain("thinking");
});

it("stops in good order when a plugin leaves a rejection unhandled", async () => {
  const { whetstone, write } = await project();
  write("plugin.mjs", 'export function target() { Promise.reject(new Error("Stray.")); return "billing"; }');
  const { code, json, stderr } = await whetstone(["eval", ...FLAGS]);
  expect([code, json.exit_reason, stderr]).toEqual([
    1,
    "interrupted (iteration 0)",
    expect.stringContaining("Stray."),
  ]);
});

it("grades a model's answers with a plugin's graders, also from CommonJS", async () => {
  const { evaluate, write } = await project();
  write("plugin.cjs", "module.exports = { graders: [() => ({ score: 1 })] };");
  const [plain, graded] = [await evaluate(), await evaluate(["--plugin", "plugin.cjs"])];
  expect(graded.json.score).toBeCloseTo((plain.json.score + 1) / 2);
});

it("stops at a grader's nonsense, and goes on once it is mended, with the answers that it has paid for", async () => {
  const { evaluate, whetstone, write, server } = await project();
  write("plugin.mjs", 'export const graders = [() => "fine"];');
  const broken = await evaluate(["--plugin", "plugin.mjs", "--out", "out"]);
  expect([broken.code, broken.json.error]).toEqual([
    1,
    expect.stringContaining("graders[0] returned 'fine'"),
  ]);
  expect(broken.stderr).not.toContain("    at ");

  write("plugin.mjs", "export const graders = [() => ({ score: 1 })];");
  const mended = await whetstone(["resume", "out"]);
  expect([mended.code, mended.json.judged]).toEqual([0, server.requests.length]);
  write("plugin.mjs", "export const graders = [() => ({ score: 0 })];");
  expect((await whetstone(["resume", "out"])).stderr).toContain("plugin.mjs has changed");
});

it.each([
  ["export const other = 1;", "exports nothing that a run can use"],
  ['export const target = "me";', "exports target, which must be a function"],
  ["export const graders = () => 1;", "must be a list of functions"],
  ["export const target = () => 1, grader = () => 1;", "Export graders"],
  ["export const = ;", "Cannot load the plugin plugin.mjs"],
  ['throw new Error("No key.");', "No key."],
])("refuses the plugin %s", async (source, message) => {
  const { whetstone, write } = await project();
  write("plugin.mjs", source);
  expect(await whetstone(["eval", ...FLAGS])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
