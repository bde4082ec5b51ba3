import { describe, expect, it } from "vitest";

import { inputKey } from "../../cases/case";
import { hashOf } from "../../hash";
import { ModelError } from "../../model";
import { planRun } from "../../run/plan";
import { describeResult } from "../../run/summary";
import { autoRun, failuresShown, interruptedAutoRun, manyCases, teachesOne } from "../../testing/auto-run";
import { edit, knowsTopics, lastMessage, ON_ROUTER, proposing } from "../../testing/scripted-run";
import { rewriting, topicQueries, triggerRun } from "../../testing/trigger-run";

const settings = { method: "edits", targets: ["a"], optimizer: "b" };
const callsFor = ({ journal }, purpose) => journal.allCalls().filter((call) => call.purpose === purpose);
const chance = (...parts) => Number.parseInt(hashOf(...parts).slice(0, 8), 16) / 2 ** 32;

/** A fifth of its answers are a coin's, which any change of wording throws again. */
const noisy = (request) => {
  const input = lastMessage(request);
  if (chance(input) > 0.2) return knowsTopics(request);
  return chance(input, request.system) < 0.5 ? "right" : "wrong";
};

describe("the plan", () => {
  it("is the default, splits 40, 40, 20, and seals the same cases whatever the seed", () => {
    const { config, plan, cases } = planRun(settings, manyCases(200));
    expect(config).toMatchObject({ preset: "auto", epochs: 50, maxCalls: 2000, verdictCases: 40 });
    expect(plan.sizes).toMatchObject({ train: 80, validation: 80, sealed: 40 });
    expect(plan.mostCalls.total).toBe(2000);
    expect(cases.sealed.map(inputKey)).toEqual(manyCases(200).map(inputKey).sort().slice(0, 40));
    expect(planRun({ ...settings, seed: 7 }, manyCases(200)).cases.sealed).toEqual(cases.sealed);
  });

  it("gives mutations more cases to train on, unless the preset is classic or a share is chosen", () => {
    const sizes = (more) => planRun({ ...settings, method: "mutations", ...more }, manyCases(200)).plan.sizes;
    expect([{}, { preset: "classic" }, { holdout: 0.4 }].map(sizes)).toMatchObject([
      { train: 120, validation: 40, sealed: 40 },
      { train: 100, validation: 100 },
      { train: 80, validation: 80 },
    ]);
  });

  it("gives the verdict as many sealed cases as a fifth of the budget covers, and none under 6", () => {
    const { plan } = planRun({ ...settings, maxCalls: 100 }, manyCases(200));
    expect(plan.verdict.cases).toBe(10);
    expect(plan.warnings).toContain("A fifth of the budget covers a verdict on 10 of the 40 sealed cases.");
    const tiny = planRun({ ...settings, maxCalls: 59 }, manyCases(200)).plan;
    expect([tiny.verdict, tiny.whyUntested]).toEqual([null, expect.stringContaining("at least 60 calls")]);
  });

  it("counts built-in calls only against a budget that someone set", async () => {
    const free = { method: "mutations", ...ON_ROUTER, optimizer: null };
    const { config, plan } = planRun(free, manyCases(5000));
    expect([config.verdictCases, config.maxCalls >= plan.mostCalls.total]).toEqual([1000, true]);
    expect(planRun({ ...free, maxCalls: 500 }, manyCases(5000)).config.verdictCases).toBe(50);
  });

  it("leaves out of the verdict the cases that made the skill", () => {
    const marks = new Set(manyCases(40).map(inputKey));
    const { plan } = planRun(settings, manyCases(200), { marks, seen: new Set(manyCases(10).map(inputKey)) });
    expect([plan.verdict.cases, plan.seen]).toEqual([30, 10]);
  });
});

it("improves a skill, and reports the gain on the sealed cases and not that on validation", async () => {
  const run = await autoRun();
  const { state, outcomes, ports, records } = run;
  const taught = ports.cases.sealed.filter(({ input }) => !input.startsWith("apple")).length;
  expect(outcomes).toEqual(["kept", "kept", "kept", "no-failures"]);
  expect(state).toMatchObject({
    verdict: "improved",
    paired: { cases: 40, fixed: taught, broken: 0, after: 1, gain: { mean: taught / 40 } },
    original: { validation: null },
    best: { validation: null },
  });
  expect(describeResult(state, records).headline).toMatch(
    /^The score rose [\d.]+ points, from [\d.]+% to 100\.0%\.$/,
  );
  expect(run.journal.allCalls().filter(({ epoch }) => epoch === 0)).toEqual([]);
});

it.each(["edits", "mutations"])(
  "with %s, shows no sealed case before the verdict, and the optimizer only train",
  async (method) => {
    const sent = [];
    const noting = (role, script) => (request, call) => {
      sent.push({ role, text: JSON.stringify(request) });
      return script(request, call);
    };
    const propose = noting("optimizer", teachesOne);
    const { ports, state } = await autoRun({ method, maxEdits: 3, target: noting("target", noisy), propose });
    const holds = (split) => (entry) => ports.cases[split].some(({ id }) => entry.text.includes(`#${id}#`));
    const toOptimizer = sent.filter(({ role }) => role === "optimizer");
    expect(toOptimizer.some(holds("train"))).toBe(true);
    expect([...toOptimizer.filter(holds("sealed")), ...toOptimizer.filter(holds("validation"))]).toEqual([]);
    expect(state.paired.cases).toBe(40);
    expect(sent.map(holds("sealed"))).toEqual(sent.map((_, index) => index >= sent.length - 80));
  },
);

it("samples only until 30 failures are at hand, and drops those that a kept edit cites", async () => {
  const run = await autoRun({ cases: manyCases(1000), epochs: 2 });
  const [first, second] = run.optimizer.requests.map((request) => failuresShown(lastMessage(request)));
  expect(first.length).toBeGreaterThanOrEqual(30);
  expect(run.epochs[0].train.cases).toBeLessThanOrEqual(48);
  expect(second).toEqual(expect.arrayContaining(first.filter(({ topic }) => topic !== "birch")));
  expect(second.map(({ topic }) => topic)).not.toContain("birch");
});

describe("the screen", () => {
  const citing = (text, topic) => (request) => {
    const cases = failuresShown(lastMessage(request)).flatMap((shown) =>
      shown.topic === topic ? shown.id : [],
    );
    return edit(text, { cases });
  };
  const replying =
    (...makers) =>
    (request) =>
      JSON.stringify({ edits: makers.map((make) => make(request)) });

  it("races only the edits that fix what they cite, and tells the optimizer of the others", async () => {
    const propose = replying(citing("Know birch.", "birch"), citing("Know daisy.", "cedar"));
    const run = await autoRun({ propose, maxEdits: 2, epochs: 1 });
    expect(run.epochs[0].screenings).toMatchObject([
      { tried: 5, improved: 5, passed: true },
      { tried: 5, improved: 0, passed: false },
    ]);
    expect(run.state.best.documents.skill).toBe("Know apple.\n\nKnow birch.\n");
    const again = lastMessage(run.optimizer.requests[1]);
    expect(again).toMatch(/^<skill>\nKnow apple\.\n\nKnow birch\.\n<\/skill>.*<rejected_edits>.*Know daisy/s);
    expect(callsFor(run, "screen")).toHaveLength(10);
  });

  it("spends no race on an epoch whose edits all fail, and stops after ten such", async () => {
    const run = await autoRun({
      propose: (_request, call) => JSON.stringify({ edits: [edit(`Try harder ${call}.`)] }),
    });
    expect([run.state.stop, run.state.verdict, run.epochs.length]).toEqual(["no-gain", "unchanged", 10]);
    expect([...callsFor(run, "validation"), ...callsFor(run, "verdict")]).toEqual([]);
  });

  it("lists an edit that keeps coming back once, with a count", async () => {
    const { optimizer } = await autoRun({ propose: () => JSON.stringify({ edits: [edit("Try harder.")] }) });
    const rejected = /<rejected_edits>.*<\/rejected_edits>/s.exec(lastMessage(optimizer.requests.at(-1)))[0];
    expect(rejected.match(/<batch.*>/g)).toEqual(['<batch times_rejected="3">']);
  });

  it("passes an edit that cites nothing when it improves one failure", async () => {
    const { epochs } = await autoRun({ propose: proposing([edit("Know birch. Know cedar.")]), epochs: 1 });
    expect(epochs[0].screenings[0].improved).toBeLessThan(5);
    expect(epochs[0].outcome).toBe("kept");
  });

  it.each([
    [1, false],
    [2, true],
  ])("when an edit improves %i of the 5 failures that it cites, passes it: %s", async (improved, passed) => {
    let asked = 0;
    const target = (request) =>
      request.system.includes("birch") && asked++ >= improved ? "wrong" : knowsTopics(request);
    const { epochs } = await autoRun({ target, epochs: 1 });
    expect(epochs[0].screenings[0]).toMatchObject({ tried: 5, improved, passed });
  });

  it("tries an edit that cites nothing on other failures each epoch", async () => {
    const propose = (request) => JSON.stringify({ edits: [edit(`Try harder ${hashOf(request)}.`)] });
    const run = await autoRun({ cases: manyCases(20).slice(1), propose, epochs: 2 });
    const [first, second] = [1, 2].map(
      (epoch) =>
        new Set(callsFor(run, "screen").flatMap((call) => (call.epoch === epoch ? call.caseId : []))),
    );
    expect([first.size, second.size, new Set([...first, ...second]).size]).toEqual([5, 5, 10]);
  });

  it("gives an edit no credit for failures that an earlier edit has fixed", async () => {
    // The first edit fixes cedar too, without citing it, so those failures stay in the pool.
    const propose = (request) =>
      replying(
        lastMessage(request).includes("Know birch. Know cedar.")
          ? () => edit("Try harder.")
          : citing("Know birch. Know cedar.", "birch"),
      )(request);
    const { epochs } = await autoRun({ propose, epochs: 2 });
    expect(epochs[1].screenings).toMatchObject([{ tried: 5, improved: 0, passed: false }]);
    expect(epochs[1].attempts).toEqual([]);
  });
});

it("tries an edit again after a screen that went against it, on other failures", async () => {
  let screened = 0;
  const unlucky = (request) =>
    request.system.includes("birch") && screened++ < 5 ? "wrong" : knowsTopics(request);
  const { epochs } = await autoRun({ cases: manyCases(1000), target: unlucky, epochs: 3 });
  expect(epochs[0]).toMatchObject({
    outcome: "rejected",
    skipped: [{ cause: "screened-out" }, { cause: "already-rejected" }],
  });
  expect(epochs.flatMap(({ applied }) => applied.map(({ text }) => text))).toContain("Know birch.");
});

it("ends a race as soon as it is clear, and runs the first races on the same cases", async () => {
  const run = await autoRun({ cases: manyCases(1000), epochs: 2 });
  const ids = run.ports.cases.validation.map(({ id }) => id);
  const raced = (epoch) =>
    new Set(
      callsFor(run, "validation")
        .filter((call) => call.epoch === epoch)
        .map((call) => call.caseId),
    );
  const [first, second] = run.epochs.map(({ comparison }) => comparison.cases);
  expect([first % 8, first < 80]).toEqual([0, true]);
  expect(raced(1)).toEqual(new Set(ids.slice(0, first)));
  expect(raced(2)).toEqual(new Set(ids.slice(0, second)));
});

it.each([60, 137, 300])("keeps to a budget of %i, and still reaches its verdict", async (maxCalls) => {
  const run = await autoRun({ maxCalls, target: noisy });
  expect(run.journal.spent()).toBeLessThanOrEqual(maxCalls);
  const { calls } = run.journal.usage();
  for (const role of ["target", "optimizer"])
    expect(calls[role]).toBeLessThanOrEqual(run.plan.mostCalls[role]);
  expect(run.state.verdict === "unchanged" || run.state.paired.cases === Math.floor(maxCalls / 10)).toBe(
    true,
  );
});

it("gives the same run with 1 worker and with 16, and when every step is cut short and taken again", async () => {
  const options = { target: noisy, maxCalls: 400, maxEdits: 3 };
  const [one, many] = [await autoRun({ ...options, workers: 1 }), await autoRun({ ...options, workers: 16 })];
  expect(many.records).toEqual(one.records);

  const cut = await interruptedAutoRun(options);
  expect([cut.records, cut.state.paired, cut.journal.spent()]).toEqual([
    one.records,
    one.state.paired,
    one.journal.spent(),
  ]);
});

it("rides out failed calls, and pauses on an outage with no decision", async () => {
  const failing = (share) => (request) => {
    if (chance("fails", JSON.stringify(request)) < share) throw new ModelError("transient", "Timed out.");
    return knowsTopics(request);
  };
  const { state } = await autoRun({ target: failing(0.05) });
  expect(state).toMatchObject({ verdict: "improved", paired: { after: 1, tried: 40 } });
  const down = await autoRun({ target: failing(1) });
  expect([down.halt.kind, down.journal.spent(), down.epochs]).toEqual(["paused", 8, []]);
});

it("says worse when the sealed cases break", async () => {
  const marked = manyCases(200).filter(({ input }) => input.startsWith("apple"));
  const target = (request) =>
    lastMessage(request).startsWith("apple") && request.system.includes("birch")
      ? "wrong"
      : knowsTopics(request);
  const { state } = await autoRun({ target, marks: new Set(marked.map(inputKey)) });
  expect(state).toMatchObject({ verdict: "worse", paired: { broken: 50 } });
});

it("improves a skill on under 20 cases, says untested, and says what a verdict would take", async () => {
  const { state, plan, records } = await autoRun({ cases: manyCases(19) });
  expect(plan.sizes).toMatchObject({ train: 19, validation: 0, sealed: 0 });
  expect([state.verdict, state.best.candidate > 0]).toEqual(["untested", true]);
  expect(describeResult(state, records).detail).toContain(
    "A verdict takes 20 cases, and this set has 19. Add 1 more. A model can write them, with whetstone draft",
  );
});

it("measures the best only for someone who needs its score", async () => {
  const options = { documents: { skill: "Know apple. Know birch. Know cedar. Know daisy." } };
  expect((await autoRun(options)).state.best.validation).toBeNull();
  expect((await autoRun({ ...options, needsScore: true })).state.best.validation).toMatchObject({
    mean: 1,
    cases: 80,
  });
});

it("races a description with no screen, and scores a query by the share of its tries", async () => {
  const cases = topicQueries(10).map((query) => ({ ...query, split: undefined }));
  const run = await triggerRun({ preset: "auto", cases, propose: rewriting("For apple, birch and cedar.") });
  expect(callsFor(run, "screen")).toEqual([]);
  expect(run.state).toMatchObject({ verdict: "improved", paired: { cases: 20, after: 1 } });
  expect(callsFor(run, "verdict")).toHaveLength(20 * 2 * 3);
});

describe("a proposal that is refused before it is scored", () => {
  const skill = "<!-- whetstone:keep -->\nAsk before issuing a refund.\n<!-- /whetstone:keep -->\n";
  const good = JSON.stringify({ edits: [edit("Know birch.")] });
  it.each([
    [
      "drops a protected rule",
      proposing([edit("Know birch.", { op: "replace", find: "Ask before issuing a refund." })]),
      /protected/,
    ],
    ["is cut off", () => ({ text: good, truncated: true }), /cut off/],
    ["is too large", proposing([edit(`Know birch. ${"x".repeat(2 ** 20)}`)]), /size limit/],
  ])("%s", async (_name, propose, why) => {
    const run = await autoRun({ propose, documents: { skill }, epochs: 1 });
    expect([run.epochs[0].note, ...run.epochs[0].skipped.map((skipped) => skipped.why)].join()).toMatch(why);
    expect(run.state.verdict).toBe("unchanged");
    expect([...callsFor(run, "screen"), ...callsFor(run, "validation")]).toEqual([]);
  });
});
