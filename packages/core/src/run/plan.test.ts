import { expect, it } from "vitest";

import { inputKey } from "../cases/case";
import { InputError } from "../errors";
import { topicCases } from "../testing/scripted-run";
import { planRun } from "./plan";

const edits = { preset: "classic", method: "edits", targets: ["a"], optimizer: "b" };
const unsplit = topicCases(5).map(({ split, ...rest }) => rest);

it("counts every model, repeat and optimizer retry in the most calls, which is the default budget", () => {
  const { plan, config } = planRun(
    { ...edits, targets: ["a", "c"], repeats: 2, epochs: 6 },
    unsplit.slice(0, 30),
  );
  expect(plan.mostCalls).toEqual({ target: 60 + 6 * 120, optimizer: 12, judge: 0, total: 792 });
  expect(config).toMatchObject({ maxCalls: 792, budgetSetByUser: false });
});

it("leaves out cases that cannot be run, and says why", () => {
  const cases = [
    ...unsplit,
    { id: "x", input: "x", checks: [] },
    { ...unsplit[0], id: "y", unsupported: "Needs a judge." },
  ];
  const { plan } = planRun(edits, cases);
  expect(plan).toMatchObject({ sizes: { train: 20, validation: 20 }, leftOut: 2 });
  expect(plan.warnings).toEqual([
    "The run leaves out 1 case: It has no check.",
    "The run leaves out 1 case: Needs a judge.",
  ]);
});

it("measures sealed cases only when asked to, and then reports an opening", () => {
  const marks = new Set(unsplit.slice(0, 8).map(inputKey));
  const measure = (openSealed, method = null) =>
    planRun({ ...edits, method, openSealed }, unsplit, { marks }).plan;
  expect(measure(false)).toMatchObject({ sizes: { measured: 32, sealed: 8 }, opensSealed: false });
  expect(measure(true)).toMatchObject({ sizes: { measured: 40, sealed: 0 }, opensSealed: true });
  expect(measure(true, "edits")).toMatchObject({
    sizes: { train: 16, validation: 16, sealed: 8 },
    opensSealed: false,
  });
});

it.each([
  [{}, unsplit.slice(0, 1), "no training cases. With a validation share of 0.5, add at least 1 more case."],
  [
    { holdout: 0.1 },
    unsplit.slice(0, 2),
    "no validation cases. With a validation share of 0.1, add at least 3 more cases.",
  ],
  [{}, topicCases().filter(({ split }) => split === "train"), 'Give at least 1 case the split "validation"'],
  [{}, [], "no case with a check"],
  [{ epochs: 51 }, unsplit, "Epochs must be a whole number from 0 to 50."],
  [{ workers: 129 }, unsplit, "from 1 to 128"],
  [{ repeats: Number.NaN }, unsplit, "Repeats must be"],
  [{ holdout: 0 }, unsplit, "needs validation cases"],
  [{ holdout: 1e-300 }, unsplit, "Choose a share nearer to 0.5."],
  [{ optimizer: null }, unsplit, "needs an optimizer"],
  [{ targets: ["a", "a"] }, unsplit, "named twice"],
])("refuses %j and names the way out", (settings, cases, message) => {
  const plan = () => planRun({ ...edits, ...settings }, cases);
  expect(plan).toThrow(InputError);
  expect(plan).toThrow(message);
});
