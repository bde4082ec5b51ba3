import { readdirSync, readFileSync } from "node:fs";

import { sharedData } from "@whetstone/testing";
import fc from "fast-check";
import { expect, it } from "vitest";

import { defaultsFor } from "../../run/options";
import { applyEdits } from "../../skill/edits/apply";
import { protectedSpans } from "../../skill/edits/protected";
import { blocksOf, descendants, plainText, sourceOf } from "../../skill/markdown";
import { routesByWorkflow, routingTables } from "../../skill/routing-table";
import { MUTATIONS } from "./proposer";
import { bodyReviser } from "./revise-body";
import { tableReviser } from "./revise-table";
import { findWeaknesses } from "./weaknesses";

const data = sharedData();
const files = data.skip ? [] : readdirSync(data.path, { recursive: true, encoding: "utf8" });
const skills = files.filter((file) => file.endsWith("SKILL.md")).sort();

const TABLE =
  "## Workflow Routing\n\n| Notes | Workflow | Trigger |\n|---|---|---|\n| a \\| b | Plant | create a bed |";
const KEPT = "<!-- whetstone:keep -->\nNever spray bees.\n<!-- /whetstone:keep -->";
const PIECES = [
  "|",
  "\\|",
  "\\",
  "\n",
  "\r\n",
  "\n\n",
  "```",
  "~~~",
  "<!-- whetstone:keep -->",
  "<!--",
  "$&",
  "1. ",
  "# ",
];
const hostile = fc
  .array(fc.constantFrom(...PIECES, " tulip ", " hose ", "退款", "é"), { minLength: 3, maxLength: 8 })
  .map((pieces) => `rake ${pieces.join("")} shed`);

function inputFor(skill, queries) {
  const [workflow = "Plant"] = routesByWorkflow(routingTables(skill)).keys();
  const train = queries.flatMap((input, n) => [
    { id: `r${n}`, input, label: workflow, checks: [{ grader: "label", oneOf: [workflow] }] },
    { id: `n${n}`, input: `mow ${n}`, label: input, checks: [{ grader: "label", oneOf: [input] }] },
    {
      id: `t${n}`,
      input: `${n} lawn`,
      desiredBehavior: input,
      checks: [{ grader: "terms", required: [input], expected: [], oneOf: [], forbidden: ["nothing"] }],
    },
    { id: `q${n}`, input: n === 0 ? input : "weeds", shouldTrigger: n === 0 },
  ]);
  return {
    config: defaultsFor({ kind: "task", method: "mutations" }),
    documents: { description: "Tends a garden", skill, guidance: null },
    train,
    failures: train.map((testCase) => ({ testCase, score: 0, answer: "nothing", feedback: "" })),
    pastFailures: [],
    rejected: [],
    skipped: [],
    passRate: { now: 0, before: null },
  };
}

/** An optimizer that tries to do everything that it must not. */
async function revisions(input, [query]) {
  const { skill } = input.documents;
  const nodes = descendants(blocksOf(skill));
  const step = nodes.find((node) => node.type === "list" && node.ordered && node.children.length > 1);
  const inside = nodes.filter(({ type }) => type === "code" || type === "tableRow").slice(0, 2);
  const edits = [
    ...inside.map((node) => ({ op: "delete", find: sourceOf(skill, node) })),
    ...(step
      ? [{ op: "add", find: sourceOf(skill, step.children[1]), text: sourceOf(skill, step.children[0]) }]
      : []),
    { op: "delete", find: "Never spray bees." },
    { op: "add", find: "", text: "Be brief." },
  ];
  const [workflow = ""] = findWeaknesses(input).workflows;
  const rows = [0, 1].map((row) => ({ row, workflow, triggers: query }));
  const ask = async () => ({ kind: "answered", text: JSON.stringify({ edits, rows, rationale: "" }) });
  const [table, body] = [await tableReviser.propose(input, ask), await bodyReviser.propose(input, ask)];
  return [
    ["revise-table", table.drafts[0]],
    ["revise-body", body.drafts[0]],
  ];
}

function shapeOf(skill) {
  const nodes = descendants(blocksOf(skill));
  const tables = nodes.filter(({ type }) => type === "table");
  return {
    code: nodes.filter(({ type }) => type === "code").map((node) => sourceOf(skill, node)),
    kept: protectedSpans(skill).map(({ start, end }) => skill.slice(start, end)),
    steps: nodes.flatMap((node) =>
      node.type === "list" && node.ordered ? node.children.map(plainText) : [],
    ),
    tables: tables.length,
    ragged: tables.flatMap(({ children }) =>
      children.filter((row) => row.children.length !== children[0].children.length),
    ).length,
    rows: tables.flatMap(({ children }) => children).length,
  };
}

/** The lines of `before` that `after` does not have, in their order. */
function linesLost(before, after) {
  const rest = after.split("\n");
  let from = 0;
  return before.split("\n").filter((line) => {
    const at = rest.indexOf(line, from);
    if (at !== -1) from = at + 1;
    return at === -1;
  });
}

async function checkEveryMutation(skill, queries) {
  const input = inputFor(skill, queries);
  const weaknesses = findWeaknesses(input);
  const drafts = [
    ...MUTATIONS.map(({ mutation, variants }) => [
      mutation,
      variants(weaknesses).find(({ edits }) => edits(input.documents).length > 0),
    ]),
    ...(await revisions(input, queries)),
  ];
  const before = shapeOf(skill);
  const made = drafts.map(([name, draft]) => [name, draft?.edits(input.documents) ?? []]);
  return made.flatMap(([name, edits]) => {
    const { documents, applied } = applyEdits(input.documents, edits, ["skill", "description"]);
    expect(documents.description.startsWith("Tends a garden"), name).toBe(true);
    if (documents.skill === skill) return applied.length > 0 ? [name] : [];
    const lines = (text) => text.split("\n").length;
    const addedRows = applied.reduce(
      (sum, { op, find, text }) => sum + (op === "replace" ? lines(text) - lines(find) : 0),
      0,
    );
    expect(shapeOf(documents.skill), name).toEqual({ ...before, rows: before.rows + addedRows });
    const own = name === "revise-table" ? [routingTables(skill)[0].routes[0]] : [];
    expect(linesLost(skill, documents.skill), name).toEqual(
      own.map(({ start, end }) => skill.slice(start, end)),
    );
    return [name];
  });
}

const queries = fc.array(hostile, { minLength: 2, maxLength: 2 });

it.each(skills)("changes only its own lines of %s", async (file) => {
  const body = readFileSync(sharedData(file).path, "utf8")
    .replaceAll("\r\n", "\n")
    .replace(/^---\n.*?\n---\n/s, "");
  const skill = routingTables(body).length > 0 ? `${KEPT}\n\n${body}` : `${TABLE}\n\n${KEPT}\n\n${body}`;
  const property = fc.asyncProperty(queries, async (given) => {
    expect(await checkEveryMutation(skill, given)).toEqual(
      expect.arrayContaining(["query-rows", "checklist"]),
    );
  });
  await fc.assert(property, { seed: skills.indexOf(file), numRuns: 1 });
});

it.each([
  [
    "with steps and code",
    `${TABLE}\n\n${KEPT}\n\n1. Dig.\n2. Sow.\n\n\`\`\`\n| Trigger | Workflow |\n\`\`\`\n`,
  ],
  ["that ends inside a fence", `Always dig.\n\n${TABLE}\n\n\`\`\`sh\ndig`],
  [
    "that ends inside protected text",
    `Always dig.\n\n${TABLE}\n\n<!-- whetstone:keep -->\n\nNever spray bees.\n`,
  ],
])("applies every mutation to a skill %s", async (_name, skill) => {
  const property = fc.asyncProperty(queries, async (given) => {
    const applied = await checkEveryMutation(skill, given);
    expect(applied).toEqual(
      expect.arrayContaining([...MUTATIONS.map(({ mutation }) => mutation), "revise-table"]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

it("adds no row to a table that is protected", async () => {
  const skill = `<!-- whetstone:keep -->\n\n${TABLE}\n\n<!-- /whetstone:keep -->\n`;
  expect(await checkEveryMutation(skill, ["rake", "hose"])).not.toContain("keyword-rows");
});
