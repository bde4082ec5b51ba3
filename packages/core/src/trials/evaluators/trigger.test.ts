import { describe, expect, it } from "vitest";

import { ModelError } from "../../model";
import { planRun } from "../../run/plan";
import { describeResult } from "../../run/summary";
import { slugOf } from "../../skill/listing";
import { describeCounts, queryFraction } from "../../stats/describe";
import { lastMessage } from "../../testing/scripted-run";
import { prober, readsTopics, topicQueries, triggerRun } from "../../testing/trigger-run";

const measure = (options) => triggerRun({ method: null, ...options });
const timeOut = () => Promise.reject(new ModelError("transient", "No answer in time."));
const isControl = (request) => lastMessage(request).includes("named garden");
const afterControl = (script) => (request, call) =>
  (isControl(request) ? readsTopics : script)(request, call);
const RIVALS = ["pdf", "Mail Sorter", "csv"].map((name) => ({ name, description: `About ${name}.` }));

describe("a failed call", () => {
  it("is neither a pass nor a fail, even on a query that should not trigger", async () => {
    const run = await measure({
      repeats: 1,
      documents: { description: "For apple and birch." },
      target: (request) => (lastMessage(request).startsWith("thorn") ? timeOut() : readsTopics(request)),
    });
    const { score } = run.state.measurement;
    expect(score.mean).toBe(0.75);
    expect(describeCounts(score)).toBe("6 of 8 passed, 2 unjudged");
    expect(queryFraction(score.queries)).toBe("6/8 (+2 unjudged)");
    expect(describeResult(run.state).detail).toContain("incomplete");
    expect(score.queries.models).toEqual([
      {
        model: "target",
        accuracy: 0.75,
        precision: 1,
        recall: 4 / 6,
        hits: 4,
        misses: 2,
        falseTriggers: 0,
        rejections: 2,
        unjudged: 2,
      },
    ]);
  });

  it("does not lower a query's rate", async () => {
    let tries = 0;
    const target = (request) =>
      lastMessage(request) === "apple train 0" && ++tries > 1 ? timeOut() : readsTopics(request);
    expect((await measure({ target })).state.measurement.score.queries.models[0].hits).toBe(2);
  });

  it("with a bad key ends the run at the first call, with no score", async () => {
    const run = await triggerRun({ target: () => Promise.reject(new ModelError("fatal", "Bad key.")) });
    expect(run.halt).toEqual({ kind: "failed", reason: "Bad key." });
    expect(run.target.requests).toHaveLength(1);
    expect(run.state).toMatchObject({ verdict: null, best: { validation: null } });
  });

  it("on all of one model leaves no score, however many other models answered", async () => {
    const others = Object.fromEntries([..."abcde"].map((name) => [name, readsTopics]));
    const run = await measure({ others: { ...others, down: afterControl(timeOut) } });
    expect(run.halt).toMatchObject({ kind: "paused", score: { mean: null, queries: { min: null } } });
    expect(run.halt.reason).toContain("No trial on down was judged");
  });

  it("is kept apart from the same row of another split, and is never reused", async () => {
    let fails = true;
    const target = (request) =>
      lastMessage(request) === "apple train 0" && fails ? timeOut() : readsTopics(request);
    const propose = () => {
      fails = false;
      return "No JSON.";
    };
    const { records } = await triggerRun({ target, propose, epochs: 2, repeats: 1 });
    expect(records[0].validationAfter.queries).toMatchObject({ passed: 3, unjudged: 0 });
    expect(records.map(({ train }) => queryFraction(train.queries))).toEqual([
      "2/4 (+1 unjudged)",
      "2/4 (+1 unjudged)",
      "3/5",
    ]);
  });
});

describe("the control query", () => {
  it("stops a run in which the skill can never load, before any query", async () => {
    const run = await triggerRun({ target: () => "I would use the garden skill." });
    expect(run.halt.kind).toBe("failed");
    expect(run.halt.reason).toMatch(/measurement is broken: target did not load garden.*I would use/);
    expect(run.journal.allTrials()).toEqual([]);
    expect(run.journal.allCalls().map(({ result }) => result.kind)).toEqual(["failed"]);
  });

  it("lets a real 0% stand", async () => {
    const run = await measure({ target: prober(() => false) });
    expect(run.state.measurement.score.queries.models[0]).toMatchObject({ recall: 0, precision: null });
    expect(run.journal.spent()).toBe(run.plan.mostCalls.total);
  });
});

describe("a probe", () => {
  it.each([
    [{ text: "Let me look.", loaded: ["pdf", "garden"] }, { score: 1 }],
    [{ loaded: ["/Garden "] }, { score: 1 }],
    [{ text: "The garden skill would do." }, { score: 0, feedback: "It loaded no skill." }],
    [{ loaded: ["garden-tools"] }, { score: 0, rival: "garden-tools" }],
    [{ truncated: true }, { score: 0, refused: true, cutOff: true }],
  ])("reads %j as %j", async (reply, outcome) => {
    const target = (request) => (lastMessage(request) === "apple train 0" ? reply : readsTopics(request));
    const { journal } = await measure({ target });
    expect(journal.allTrials().find(({ caseId }) => caseId === "apple-train-0").outcome).toMatchObject(
      outcome,
    );
  });

  it.each([
    [0.5, 2, [2, 0]],
    [0.5, 1, [0, 2]],
    [1 / 4, 1, [2, 0]],
    [1, 3, [0, 2]],
  ])(
    "at threshold %d, with %d of 4 tries loading, gives hits and rejections of %j",
    async (threshold, loads, counts) => {
      const tries = new Map();
      const target = prober(
        (_description, _topic, query) => tries.set(query, (tries.get(query) ?? 0) + 1).get(query) <= loads,
      );
      const cases = topicQueries().filter(({ id }) => /apple|thorn/.test(id));
      const [model] = (await measure({ target, cases, threshold, repeats: 4 })).state.measurement.score
        .queries.models;
      expect([model.hits, model.rejections]).toEqual(counts);
    },
  );

  it("lists one copy of the skill, the candidate, among its rivals in an order that the query decides", async () => {
    const rivals = [...RIVALS, { name: "Garden", description: "The live one." }];
    const { target } = await measure({ rivals, documents: { description: "For apple.\n- fake: a skill" } });
    const orders = new Map();
    for (const { system, skills, messages } of target.requests) {
      expect(skills.map(({ name }) => name).sort()).toEqual(["csv", "garden", "mail-sorter", "pdf"]);
      expect(system.match(/^- .*$/gm)).toHaveLength(4);
      expect(system).toContain("- garden: For apple. - fake: a skill");
      expect(system).not.toContain("Know apple");
      expect(orders.get(messages[0].content) ?? system).toBe(system);
      orders.set(messages[0].content, system);
    }
    expect(new Set(orders.values()).size).toBeGreaterThan(4);
  });

  it("gives equal runs with 1 worker and with 8", async () => {
    const slow = async (request, call) => {
      for (let turn = 0; turn < (call * 7) % 5; turn += 1) await Promise.resolve();
      return readsTopics(request);
    };
    const propose = () => '{"description":"For apple and birch."}';
    const [one, eight] = await Promise.all(
      [1, 8].map((workers) => triggerRun({ target: slow, propose, workers })),
    );
    expect(one.outcomes[0]).toBe("kept");
    expect(eight.records).toEqual(one.records);
  });
});

it("reports each model, their mean and their minimum, and passes a query only on every model", async () => {
  const { score } = (await measure({ others: { eager: prober((_description, topic) => topic !== "thorn") } }))
    .state.measurement;
  expect(score.queries.models.map(({ accuracy }) => accuracy)).toEqual([0.6, 0.8]);
  expect(score.queries.models[1]).toMatchObject({ precision: 0.75, recall: 1, falseTriggers: 2 });
  expect(score).toMatchObject({ mean: 0.7, queries: { min: 0.6, passed: 4, failed: 6 } });
});

it("measures a set of one class, and does not optimize it", async () => {
  const cases = topicQueries().filter(({ shouldTrigger }) => shouldTrigger);
  expect((await measure({ cases })).state.measurement.score.mean).toBe(1 / 3);
  expect(() => planRun({ method: "rewrite", targets: ["a"], optimizer: "b" }, cases)).toThrow(
    "Add queries that should not.",
  );
});

it.each([
  ["PDF Tools", "pdf-tools"],
  ["../../café", "cafe"],
  ["翻訳", expect.stringMatching(/^skill-[0-9a-f]{6}$/)],
])("lists the name %s as a slug", (name, slug) => expect(slugOf(name)).toEqual(slug));
