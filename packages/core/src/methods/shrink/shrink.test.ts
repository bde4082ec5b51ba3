import { describe, expect, it } from "vitest";

import type { TaskCase } from "../../cases/case";
import { episodeOf } from "../../graders/episode";
import { ModelError } from "../../model";
import { findingsOf, type RunState } from "../../run/config";
import { assertMeasurable } from "../../run/measurable";
import { runToEnd, step } from "../../run/step";
import { stateSchema } from "../../run/stored";
import type { Sandbox } from "../../sandbox";
import { CLAIMS } from "../../stats/finding";
import { lastMessage, ON_ROUTER, prepareRun, type Script, scriptedRun } from "../../testing/scripted-run";
import { limitsOf } from "../../trials/budget";

type Options = NonNullable<Parameters<typeof prepareRun>[0]>;

/** A case's input is its number, and a third of the cases are sealed. */
const casesOf = (count: number): TaskCase[] =>
  Array.from({ length: count }, (_, id) => ({
    ...{ id: String(id), input: `#${id}#`, checks: [{ grader: "exact", oneOf: ["right"] }] },
    split: (["train", "validation", "sealed"] as const)[id % 3],
  }));

const numberIn = (input: string): number => Number(input.replaceAll("#", ""));
const isSealed = (id: number): boolean => id % 3 === 2;

/** A target that is right when `works` says so, for the skill's text and the case's number. */
const rightWhen =
  (works: (skill: string, id: number) => boolean): Script =>
  (request) =>
    works(request.system, numberIn(lastMessage(request))) ? "right" : "wrong";

const padding = (count: number): string => " Take care.".repeat(count);
const skillOf = (sections: Record<string, string>): Options["documents"] => ({
  skill: `${Object.entries(sections)
    .map(([title, text]) => `## ${title}\n\n${text}`)
    .join("\n\n")}\n`,
});

const SHRINK: Options = {
  ...{ method: "shrink", preset: "auto", optimizer: null, cases: casesOf(210) },
  documents: skillOf({ Rule: `Say right.${padding(20)}`, Story: padding(30).trim() }),
  target: rightWhen((skill) => skill.includes("Say right")),
};

const shrink = (options: Options = {}) => scriptedRun({ ...SHRINK, ...options });
const outcomesOf = (state: RunState) => findingsOf(state)?.sections.map(({ outcome }) => outcome);

it("removes what does nothing, largest first, and shows that on cases that the search never saw", async () => {
  const { state, epochs, target } = await shrink();

  expect(state).toMatchObject({ verdict: "no_worse", stop: "all-tried", paired: { cases: 70 } });
  expect(state.best.documents.skill).toBe(`## Rule\n\nSay right.${padding(20)}\n`);
  expect(epochs.map(({ note }) => note.split(".")[0])).toEqual([
    "Removes the section Story",
    "Removes the section Rule",
  ]);
  expect(findingsOf(state)).toMatchObject({
    tokens: { before: 145, after: 60 },
    sections: [
      { title: "Rule", line: 1, outcome: "kept", worth: { gain: { mean: 1 } } },
      { title: "Story", line: 5, outcome: "removed", worth: { gain: { mean: 0 }, cases: 140 } },
    ],
  });
  const asked = target.requests.map((request) => isSealed(numberIn(lastMessage(request))));
  expect(asked.indexOf(true)).toBe(asked.lastIndexOf(false) + 1);
});

it("keeps one of two sections that stand in for each other", async () => {
  const documents = skillOf({ First: "Say right. Really.", Second: "Say right.", Other: "Hi." });
  const { state } = await shrink({ documents });

  expect(outcomesOf(state)).toEqual(["removed", "kept", "removed"]);
  expect(findingsOf(state)?.sections[1]?.worth?.gain.mean).toBe(1);
});

it("stops cutting when small losses add up", async () => {
  const needing = [0, 1, 3, 4];
  const documents = skillOf(Object.fromEntries(needing.map((id) => [`For ${id}`, `Know (${id}).`])));
  const target = rightWhen((skill, id) => !needing.includes(id) || skill.includes(`(${id})`));
  const { state, epochs } = await shrink({ documents, target });

  expect(outcomesOf(state)).toEqual(["removed", "kept", "kept", "kept"]);
  expect(epochs[1]?.note).toContain("past the 1.25 points that all cuts together may lose");
});

it("never leaves a skill empty", async () => {
  const { state } = await shrink({ target: () => "right" });

  expect(outcomesOf(state)).toEqual(["kept", "removed"]);
});

it.each([
  ["inconclusive", 3],
  ["worse", 45],
])("is %s when a removed section matters to the sealed cases below number %i", async (verdict, below) => {
  const target = rightWhen(
    (skill, id) => skill.includes("Say right") && (skill.includes("Story") || !isSealed(id) || id >= below),
  );

  expect((await shrink({ target })).state.verdict).toBe(verdict);
});

it("counts the shorter version's missing answers against it", async () => {
  const target: Script = (request, call) => {
    const id = numberIn(lastMessage(request));
    if (isSealed(id) && id < 15 && !request.system.includes("Story"))
      throw new ModelError("transient", "It timed out.");
    return SHRINK.target?.(request, call) ?? "";
  };

  expect((await shrink({ target })).state).toMatchObject({
    verdict: "inconclusive",
    paired: { missing: 5, broken: 0 },
  });
});

it.each([70, 150, 200, 400])(
  "claims no_worse at most one time in twenty when %i steady cases lose the margin",
  (count) => {
    let [chance, claimed] = [0.95 ** count, 0];
    for (let broken = 0; broken < count / 10; broken += 1) {
      const cases = Array.from({ length: count }, (_, id) => ({
        question: String(id),
        difference: -Number(id < broken),
      }));
      if (CLAIMS.no_worse(cases, { margin: 0.05 })?.verdict === "no_worse") claimed += chance;
      chance *= ((count - broken) / (broken + 1)) * (0.05 / 0.95);
    }
    expect(claimed).toBeGreaterThan(0);
    expect(claimed).toBeLessThanOrEqual(0.05);
  },
);

describe("with an optimizer", () => {
  const replying = (...replies: [string, string][]): Options => ({
    optimizer: "optimizer",
    propose: (_request, call) =>
      JSON.stringify({ action: replies[call]?.[0] ?? "keep", text: replies[call]?.[1] ?? "" }),
  });

  it("condenses a section that must stay, and asks again when the reply would swallow the rest", async () => {
    const { state, optimizer } = await shrink(
      replying(["condense", "```\nSay right."], ["condense", "Say right."]),
    );

    expect(state.best.documents.skill).toBe("## Rule\n\nSay right.\n");
    expect(findingsOf(state)?.sections[0]).toMatchObject({
      outcome: "condensed",
      worth: { gain: { mean: 1 } },
    });
    expect(optimizer.requests.map(lastMessage)[1]).toContain("leaves a code block or a comment open");
    expect(optimizer.requests[0]?.system).not.toContain('"move"');
  });

  it("keeps the section when its condensed form fails", async () => {
    expect(outcomesOf((await shrink(replying(["condense", "Say it."]))).state)).toEqual(["kept", "removed"]);
  });

  it("moves an agent's section to a new reference", async () => {
    const run = prepareRun({
      ...SHRINK,
      ...replying(["move", "Before you answer, read the rule."]),
      harness: "agent",
      maxTurns: 1,
    });
    const { state } = await runToEnd(run.first, {
      ...run.ports,
      sandbox: { name: "portable" } as Sandbox,
      editableFolder: {
        files: new Map([["references/rule.md", { text: "Taken.", size: 6 }]]),
        whyNot: () => null,
      },
      filesOf: (documents) => ({ "SKILL.md": documents.skill, ...documents.files }),
      targets: new Map([
        [
          "target",
          {
            run: async ({ files }) =>
              episodeOf({
                text: JSON.stringify(files).includes("Say right") ? "right" : "wrong",
                inputTokens: null,
                outputTokens: null,
              }),
          },
        ],
      ]),
    });

    expect(state.verdict).toBe("no_worse");
    expect(state.best.documents).toMatchObject({
      skill: "## Rule\n\nBefore you answer, read the rule. See references/rule-2.md.\n",
      files: { "references/rule-2.md": `## Rule\n\nSay right.${padding(20)}\n` },
    });
  });
});

it("ends the same when each step is stored, read back, and taken twice", async () => {
  const whole = await shrink();
  const { first, ports, target } = prepareRun({ ...SHRINK, workers: 1 });
  let state = first;
  while (state.phase !== "done") {
    await step(state, ports);
    const result = await step(state, ports);
    if (result.kind !== "advanced") throw new Error(result.kind);
    state = stateSchema.parse(JSON.parse(JSON.stringify(result.state)));
  }

  expect({ ...state, config: null }).toEqual({ ...whole.state, config: null });
  expect(target.requests).toHaveLength(whole.target.requests.length);
});

it("reads a run that was stored before there was a margin", () => {
  const { first } = prepareRun();
  const { margin: _margin, ...config } = first.config;

  expect(stateSchema.parse({ ...first, config }).config.margin).toBe(0.05);
});

describe("its plan", () => {
  it("keeps half of each limit for the verdict, and leaves the sections that it cannot reach unmeasured", async () => {
    const sections = Object.fromEntries(
      [1, 2, 3, 4, 5].map((count) => [`Idle ${count}`, padding(count).trim()]),
    );
    const { state, target } = await shrink({
      maxCalls: 280,
      documents: skillOf({ ...sections, Rule: "Say right." }),
    });

    expect(state).toMatchObject({ stop: "budget", verdict: "no_worse", paired: { cases: 70 } });
    expect(outcomesOf(state)).toEqual(["untried", "untried", "removed", "removed", "removed", "untried"]);
    expect(target.requests).toHaveLength(280);
    expect(limitsOf({ ...state.config, maxCostUsd: 10 }, "epoch").usd).toBe(5);
  });

  it("says what margin the set can show", () => {
    const { plan } = prepareRun(SHRINK);

    expect(plan.verdict?.margin).toMatchObject({ asked: 0.05, showable: expect.closeTo(0.13, 1) });
    expect(plan.warnings.join()).toMatch(
      /too small to show a margin of 5 points, which takes about 3\d\d sealed cases/,
    );
    expect(prepareRun({ ...SHRINK, margin: 0.15 }).plan.warnings).toEqual([]);
  });

  it("gives a small set no verdict and no folds, and says why", async () => {
    const { state } = await shrink({ cases: casesOf(25).map(({ split: _split, ...rest }) => rest) });

    expect(state.verdict).toBe("untested");
    expect(state.config.folds).toBeUndefined();
    expect(state.config.whyUntested).toMatch(
      /^This set is too small to show that a shorter skill is no worse/,
    );
  });

  it("refuses classic, a target that reads only part of the skill, and a skill that is all protected", () => {
    expect(() => prepareRun({ ...SHRINK, preset: "classic" })).toThrow(
      "The shrink method has no classic preset.",
    );
    expect(() => prepareRun({ ...SHRINK, ...ON_ROUTER })).toThrow("reads only the routing table");
    const { config, original } = prepareRun({
      ...SHRINK,
      documents: { skill: "<!-- whetstone:keep -->\nAll.\n" },
    }).first;
    expect(() => assertMeasurable(config, original.documents)).toThrow(
      "All of the skill's text is protected",
    );
  });
});
