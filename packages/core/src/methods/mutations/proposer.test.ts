import { describe, expect, it } from "vitest";

import { contentKey } from "../../cases/case";
import { routingTables } from "../../skill/routing-table";
import { edit, lastMessage, ON_ROUTER, scriptedRun } from "../../testing/scripted-run";
import { triggerRun } from "../../testing/trigger-run";

const SKILL = `Always answer with one workflow.

| Owner | Workflow | Trigger |
| --- | --- | --- |
| Ann | **Water** | water the beds |
| Bo | Prune | remove branches |
`;
const WORDS = { Water: ["hose", "sprinkler"], Prune: ["shears", "saw"] };

const cases = Object.entries(WORDS).flatMap(([label, words]) =>
  words.flatMap((word) =>
    ["train", "validation"].map((split) => ({
      id: `${word}-${split}`,
      input: `${word} ${split === "train" ? "today" : "secretly"}`,
      split,
      label,
      checks: [{ grader: "label", oneOf: [label] }],
    })),
  ),
);

const target = (request) => {
  const [word] = lastMessage(request).split(" ");
  const routes = routingTables(request.system.replace(/<\/?skill>/g, "")).flatMap((table) => table.routes);
  return routes.find(({ triggers }) => triggers.includes(word))?.workflow ?? "";
};

const run = (options = {}) =>
  scriptedRun({
    method: "mutations",
    preset: "classic",
    optimizer: null,
    documents: { skill: SKILL },
    cases,
    target,
    ...options,
  });
const tried = (epoch) => epoch.attempts.map(({ origin }) => origin.mutation);
const stubborn = { target: () => "", epochs: 1 };

it("adds keyword rows beside their workflow, with its other columns, and calls no optimizer", async () => {
  const { state, epochs, optimizer } = await run();
  expect(state.best.documents.skill).toContain(
    "| Ann | **Water** | water the beds |\n| Ann | **Water** | hose, sprinkler |\n| Bo | Prune | remove branches |\n| Bo | Prune | saw, shears |",
  );
  expect(epochs[0].attempts).toMatchObject([
    {
      kept: true,
      parentHash: state.original.hash,
      origin: {
        mutation: "keyword-rows",
        weakness: expect.stringMatching(/^4 training cases did not reach .*0 misrouted, 4 missed/),
      },
    },
  ]);
  expect(optimizer.requests).toEqual([]);
});

it("gates each candidate on the best of the moment, so that winners merge", async () => {
  const twoStep = (request) => {
    const [word] = lastMessage(request).split(" ");
    const needs = WORDS.Water.includes(word) ? "hose, sprinkler" : "saw today";
    return request.system.includes(needs) ? target(request) : "";
  };
  const { state, epochs } = await run({ target: twoStep, surface: "routing" });
  const [first, second] = epochs[0].attempts;
  expect([first.kept, second.kept, second.parentHash]).toEqual([true, true, first.hash]);
  expect(state.best.validation.mean).toBe(1);
});

it("orders an epoch reflective, targeted, fixed, and shares it between the surfaces", async () => {
  const propose = ({ system }) =>
    JSON.stringify(
      system.includes("routing table")
        ? {
            rows: [
              { row: 0, workflow: "water", triggers: "rain" },
              { row: 0, workflow: "Invented", triggers: "x" },
            ],
          }
        : { edits: [edit("Think first.")] },
    );
  const { epochs, optimizer, plan } = await run({ ...stubborn, optimizer: "optimizer", propose });
  expect(tried(epochs[0])).toEqual(["revise-table", "revise-body", "keyword-rows", "query-rows", "synonyms"]);
  expect(epochs[0].attempts[0].edits).toMatchObject([
    { text: "| Ann | **Water** | water the beds |\n| Ann | **Water** | rain |" },
  ]);
  expect(JSON.stringify(optimizer.requests)).not.toContain("secretly");
  expect(plan.mostCalls.optimizer).toBe(4);
});

it("goes on without the optimizer when its reply is unusable", async () => {
  const { epochs } = await run({
    ...stubborn,
    optimizer: "optimizer",
    propose: () => "no",
    surface: "routing",
  });
  expect(epochs[0].errors).toHaveLength(2);
  expect(tried(epochs[0])[0]).toBe("keyword-rows");
});

it("never tries a candidate twice, and ends when none is left", async () => {
  const { epochs, state } = await run({ target: () => "", epochs: 20, candidates: 3 });
  const hashes = epochs.flatMap(({ attempts }) => attempts.map(({ hash }) => hash));
  expect(new Set(hashes).size).toBe(hashes.length);
  expect(epochs.every(({ attempts }) => attempts.length <= 3)).toBe(true);
  expect([state.stop, epochs.at(-1).note]).toEqual(["idle", "No mutation is left to try."]);
});

describe("only what the evaluator can see", () => {
  const surfaces = ({ epochs }) => [
    ...new Set(epochs.flatMap(({ attempts }) => attempts.map((a) => a.origin.surface))),
  ];

  it.each(["routing", "body"])("holds to the %s surface", async (surface) => {
    expect(surfaces(await run({ ...stubborn, surface }))).toEqual([surface]);
  });

  it("changes the table alone for the keyword router", async () => {
    const others = { router: () => "" };
    expect(surfaces(await run({ others, ...ON_ROUTER, epochs: 10 }))).toEqual(["routing"]);
  });

  it("gives a skill with no table the mutations that need none", async () => {
    expect(surfaces(await run({ ...stubborn, documents: { skill: "Always be brief.\n" } }))).toEqual([
      "body",
    ]);
  });

  it("changes the description alone on a trigger set", async () => {
    const result = await triggerRun({ method: "mutations", preset: "classic", optimizer: null });
    expect(surfaces(result)).toEqual(["description"]);
    expect(result.state.best.documents.description).toBe("For apple. Also use for birch, cedar.");
  });

  it("rejects a description that gains recall and loses a should-not query", async () => {
    const greedy = (request) => {
      const loads = lastMessage(request).includes("named") || request.system.includes("Also use for");
      return { text: "Here you are.", loaded: loads ? ["garden"] : [] };
    };
    const { epochs } = await triggerRun({
      method: "mutations",
      preset: "classic",
      optimizer: null,
      target: greedy,
    });
    expect(epochs[0].attempts[0]).toMatchObject({
      kept: false,
      reason: expect.stringContaining("No metric may fall"),
    });
  });
});

it("counts an earlier run's weakness only for a case that trains in this one", async () => {
  const failedBefore = (id) => ({
    runsAgo: 1,
    contentKey: contentKey(cases.find((each) => each.id === id)),
    score: 0,
    answer: "Prune",
    feedback: "",
  });
  const knowsHose = (request) => (lastMessage(request).startsWith("hose") ? "Water" : "");
  const past = [failedBefore("hose-train"), failedBefore("hose-validation")];
  const { epochs } = await run({ ...stubborn, target: knowsHose, past, surface: "routing" });
  const { attempts, proposed } = epochs[0];
  expect(attempts[0].origin.weakness).toContain("1 misrouted, 3 missed");
  expect(JSON.stringify(proposed)).toContain("hose today");
  expect(JSON.stringify(proposed)).not.toContain("secretly");
});
