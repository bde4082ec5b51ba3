import { chooseHarness } from "@whetstone/core";
import { expect, it } from "vitest";

import { readAmong } from "../../testing/files";

const json = JSON.stringify;
const checklist = [
  { name: "Total", description: "The total is 12.", max_score: 70 },
  { name: "File", description: "It writes sum.txt.", max_score: 30 },
];
const scenario = (name: string, more = {}) => ({
  [`evals/${name}/task.md`]: "Add up the rows.\n",
  [`evals/${name}/criteria.json`]: json({ context: "Sums.", type: "weighted_checklist", checklist }),
  ...Object.fromEntries(Object.entries(more).map(([file, text]) => [`evals/${name}/${file}`, text])),
});

it("makes each scenario a case for the agent, with weighted expectations, as Windows saves them too", () => {
  const files = scenario("sum", {
    "task.md": "\uFEFFAdd up\r\nthe rows.\r\n",
    "criteria.json": `\uFEFF${json({ checklist }, null, 2).replaceAll("\n", "\r\n")}`,
  });
  const { cases } = readAmong({ ...files, "evals/summary.json": "{}" }, "evals");
  expect(cases).toMatchObject([
    {
      id: "sum",
      input: "Add up\nthe rows.",
      checks: [
        { grader: "judge", expectations: ["Total: The total is 12."], weight: 70 },
        { grader: "judge", expectations: ["File: It writes sum.txt."], weight: 30 },
      ],
    },
  ]);
  expect(chooseHarness({ targets: ["anthropic/any"] }, cases).harness).toBe("agent");
});

it("attaches a folder of fixtures, and never the checklist", () => {
  const fixtures = { code: { type: "directory", path: "../repo", installPath: "." } };
  const files = {
    ...scenario("sum", { "scenario.json": json({ fixtures }) }),
    "evals/repo/src/rows.csv": "5\n7",
  };
  const [only] = readAmong(files, "evals").cases;
  expect(only.files.map(({ path }) => path)).toEqual(["src/rows.csv"]);
});

it("leaves out a scenario whose workspace or checklist it cannot make, and says why", () => {
  const files = {
    ...scenario("a", { "scenario.json": json({ fixtures: { code: { type: "commit" } } }) }),
    ...scenario("b", { "setup.sh": "true" }),
    ...scenario("c", { "criteria.json": json({ criteria: [] }) }),
  };
  expect(readAmong(files, "evals").cases.map(({ unsupported }) => unsupported)).toEqual([
    expect.stringContaining("“code”"),
    expect.stringContaining("“setup.sh”"),
    expect.stringContaining("no “checklist”"),
  ]);
});
