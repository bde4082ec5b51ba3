import fc from "fast-check";
import { expect, it } from "vitest";

import { ModelError } from "../../model";
import { planRun } from "../../run/plan";
import { lastMessage, ON_ROUTER } from "../../testing/scripted-run";
import { readsTopics, rewriting, topicQueries, triggerRun } from "../../testing/trigger-run";

const PERFECT = "For apple, birch and cedar.";
const settings = { preset: "classic", method: "rewrite", targets: ["a", "b"], optimizer: "c" };
const queries = (should, shouldNot) =>
  Array.from({ length: should + shouldNot }, (_, id) => ({
    id: `${id}`,
    input: `query ${id}`,
    shouldTrigger: id < should,
  }));

it("has the defaults of classic, and counts the control and the call to shorten", () => {
  const { config, plan } = planRun(settings, queries(10, 10));
  expect(config).toMatchObject({
    holdout: 0.4,
    seed: 42,
    epochs: 5,
    workers: 10,
    repeats: 3,
    timeoutMs: 90_000,
  });
  expect(plan.mostCalls).toEqual({ target: 2 + 20 * 2 * 3 * 6, optimizer: 15, judge: 0, total: 737 });
});

it("validates on the share of each class, with at least one on each side", () => {
  const size = fc.integer({ min: 2, max: 30 });
  const share = fc.constantFrom(0.01, 0.4, 0.99);
  const property = fc.property(size, size, share, fc.nat(99), (should, shouldNot, holdout, seed) => {
    const { cases } = planRun({ ...settings, holdout, seed }, queries(should, shouldNot));
    for (const [wanted, count] of [
      [true, should],
      [false, shouldNot],
    ]) {
      const held = cases.validation.filter(({ shouldTrigger }) => shouldTrigger === wanted);
      expect(held).toHaveLength(Math.min(count - 1, Math.max(1, Math.round(count * holdout))));
    }
    expect(cases.train.length + cases.validation.length).toBe(should + shouldNot);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it("keeps a better description, changes nothing else, and stops when all of train passes", async () => {
  const run = await triggerRun({
    propose: rewriting("For apple and nettle.", "For apple and birch.", PERFECT),
  });
  expect(run.outcomes).toEqual(["rejected", "kept", "kept"]);
  expect(run.state).toMatchObject({ stop: "no-training-failures", verdict: "untested" });
  expect(run.state.best.documents).toEqual({ ...run.first.original.documents, description: PERFECT });
});

it("asks for nothing when the original passes all of train", async () => {
  const run = await triggerRun({ documents: { description: PERFECT } });
  expect(run.state).toMatchObject({ stop: "no-training-failures", epoch: 0, verdict: "unchanged" });
  expect(run.optimizer.requests).toEqual([]);
});

it("writes a description for a skill that has none", async () => {
  const run = await triggerRun({ documents: { description: "" }, propose: rewriting(PERFECT) });
  expect(run.state.best.documents.description).toBe(PERFECT);
});

it("shows the optimizer the skill, the faults and its attempts, and never a validation query", async () => {
  const run = await triggerRun({
    documents: { description: "For apple and thorn." },
    target: (request) =>
      lastMessage(request).startsWith("cedar") ? { loaded: ["timber"] } : readsTopics(request),
    propose: rewriting("For nettle.", "For apple and birch.", "For birch."),
  });
  const [first, second, third] = run.optimizer.requests.map(lastMessage);
  expect(first).toMatch(/named garden.*Know apple.*<description>For apple and thorn\./s);
  expect(first).toMatch(
    /fault="missed">\n<input>cedar train 0.*\n.*0 of 3 tries. Loaded instead: timber \(3\)/,
  );
  expect(first).toMatch(/fault="false trigger">\n<input>thorn train 0/);
  expect(first).not.toContain("apple train");
  expect(second).toMatch(
    /<attempt>\n<description>For nettle.<\/description>\n<feedback>It passed 1 of 5.\n.*false trigger: nettle train 0/s,
  );
  expect(third.match(/It passed \d of 5/g)).toEqual(["It passed 2 of 5", "It passed 1 of 5"]);
  expect(JSON.stringify(run.optimizer.requests)).not.toMatch(/validation/);
  expect(run.optimizer.requests[0].effort).toBe("high");
});

it("keeps to a small prompt, and to no effort, when asked", async () => {
  const run = await triggerRun({
    cases: topicQueries(20),
    documents: { description: "For apple.", skill: "word ".repeat(5000) },
    propose: rewriting("For birch.", "For cedar."),
    ...{ maxPromptChars: 3000, effort: "none", repeats: 1, epochs: 3 },
  });
  for (const request of run.optimizer.requests) {
    expect(request.system.length + lastMessage(request).length).toBeLessThanOrEqual(3000);
    expect(lastMessage(request)).toContain("<query ");
    expect(request).not.toHaveProperty("effort");
  }
});

it("gets one call to shorten, and takes 1,024 characters", async () => {
  const run = await triggerRun({ propose: rewriting(PERFECT.padEnd(1025, "x"), PERFECT + "🌱".repeat(997)) });
  expect(lastMessage(run.optimizer.requests[1])).toContain("It has 1025 characters, and the limit is 1024.");
  expect(run.outcomes).toEqual(["kept"]);
});

it("rejects a text that is still too long before scoring it, and never cuts it", async () => {
  const long = PERFECT.padEnd(1025, "x");
  const run = await triggerRun({ propose: rewriting(long), epochs: 1 });
  expect(run.optimizer.requests).toHaveLength(2);
  expect(run.epochs[0]).toMatchObject({
    outcome: "rejected",
    note: expect.stringContaining("1025 characters"),
  });
  expect(run.epochs[0].attempts).toMatchObject([{ edits: [{ text: long }], train: null, validation: null }]);
  expect(run.target.requests).toHaveLength(1 + 30);
  expect(run.state.verdict).toBe("unchanged");
});

it("loses one epoch, and not the run, to a failed call or to unusable replies", async () => {
  const replies = [null, "No JSON.", { text: '{"description":"For apple, birch"}', truncated: true }];
  const propose = (_request, call) =>
    call === 0
      ? Promise.reject(new ModelError("rejected", "Too long."))
      : (replies[call] ?? rewriting(PERFECT)());
  const run = await triggerRun({ propose });
  expect(run.outcomes).toEqual(["failed", "failed", "kept"]);
  expect(run.epochs[0].errors).toEqual([{ attempt: 1, kind: "call_failed", message: "Too long." }]);
  expect(run.epochs[1].errors.map(({ kind }) => kind)).toEqual(["unusable_reply", "unusable_reply"]);
});

it("does not pay to score a description twice", async () => {
  const run = await triggerRun({ propose: rewriting("For nettle.", "For apple.", "For nettle.") });
  expect(run.outcomes).toEqual(["rejected", "idle", "idle"]);
  expect(run.target.requests).toHaveLength(1 + 60);
});

it("selects on train with a holdout of 0, and says so", async () => {
  const cases = topicQueries().map(({ split, ...rest }) => rest);
  const run = await triggerRun({ cases, holdout: 0, propose: rewriting("For nettle.", PERFECT) });
  expect(run.plan.sizes).toMatchObject({ train: 10, validation: 0 });
  expect(run.plan.warnings.join()).toContain("no validation cases");
  expect(run.outcomes).toEqual(["rejected", "kept"]);
  expect(run.state.best).toMatchObject({ validation: null, train: { mean: 1 } });
});

it.each([
  [{ method: "edits" }, "Use rewrite or mutations."],
  [{ method: "mutations", holdout: 0 }, "needs validation cases"],
  [{ threshold: 0 }, "threshold must be above 0"],
  [{ maxDescChars: 1025 }, "from 1 to 1,024"],
  [{ ...ON_ROUTER, optimizer: "router" }, "cannot write"],
])("refuses %j", (given, message) => {
  expect(() => planRun({ ...settings, ...given }, queries(5, 5))).toThrow(message);
});
