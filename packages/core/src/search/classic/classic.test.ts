import { describe, expect, it } from "vitest";

import { inputKey } from "../../cases/case";
import { ModelError } from "../../model";
import {
  edit,
  knowsTopics,
  lastMessage,
  proposing,
  scriptedRun,
  topicCases,
} from "../../testing/scripted-run";

const [birch, cedar, daisy] = [edit("Know birch."), edit("Know cedar."), edit("Know daisy.")];
const forget = edit("Forget it all.");
const texts = (edits) => edits.map(({ text }) => text);
const asked = (model, split) => model.requests.filter((request) => lastMessage(request).includes(split));

it("defaults to half for validation, 5 epochs, 3 edits, 8 calls in flight and seed 0", async () => {
  const { state } = await scriptedRun();
  expect(state.config).toMatchObject({
    holdout: 0.5,
    epochs: 5,
    maxEdits: 3,
    workers: 8,
    seed: 0,
    minImprovement: 0,
  });
});

describe("rule 1: score the original on validation, and stop whenever that score is 1", () => {
  it("scores the original on validation alone", async () => {
    const { state, records, target } = await scriptedRun({ epochs: 0 });
    expect(records).toMatchObject([
      { epoch: 0, outcome: "baseline", validationAfter: { mean: 0.25, judged: 8 } },
    ]);
    expect(asked(target, "validation")).toHaveLength(8);
    expect(asked(target, "train")).toHaveLength(0);
    expect(state).toMatchObject({ stop: "max-epochs", verdict: "unchanged" });
  });

  it("stops before any epoch when the original is perfect", async () => {
    const { state, epochs, optimizer } = await scriptedRun({ target: () => "right" });
    expect(state).toMatchObject({ stop: "validation-perfect", verdict: "unchanged" });
    expect(epochs).toEqual([]);
    expect(optimizer.requests).toEqual([]);
  });

  it("stops as soon as a kept batch is perfect", async () => {
    const { state, outcomes } = await scriptedRun({ propose: proposing([birch, cedar, daisy], [forget]) });
    expect(outcomes).toEqual(["kept"]);
    expect(state).toMatchObject({ stop: "validation-perfect", verdict: "untested" });
  });
});

describe("rule 2: run all of train, reuse it until the best changes, and stop if nothing fails", () => {
  it("runs train once for each best", async () => {
    const propose = proposing([forget], [edit("Be brief.")], [birch], [edit("Be kind.")]);
    const { outcomes, target, epochs } = await scriptedRun({ propose, epochs: 4 });
    expect(outcomes).toEqual(["rejected", "rejected", "kept", "rejected"]);
    expect(asked(target, "train")).toHaveLength(2 * 8);
    expect(epochs.map(({ train }) => train?.mean)).toEqual([0.25, 0.25, 0.25, 0.5]);
  });

  it("stops without asking the optimizer when no training case fails", async () => {
    const target = (request) => (lastMessage(request).includes("train") ? "right" : "wrong");
    const { state, outcomes, optimizer } = await scriptedRun({ target });
    expect(outcomes).toEqual(["no-failures"]);
    expect(state.stop).toBe("no-training-failures");
    expect(optimizer.requests).toEqual([]);
  });
});

describe("rule 3: drop edits already rejected, keep the first 3, apply them", () => {
  it("drops a banned edit before counting to 3", async () => {
    const propose = proposing([forget], [forget, birch, birch, edit("Be kind."), cedar, daisy]);
    const { epochs, state } = await scriptedRun({ propose, epochs: 2 });
    expect(texts(epochs[1].applied)).toEqual(["Know birch.", "Be kind.", "Know cedar."]);
    expect(epochs[1].skipped.map(({ cause }) => cause)).toEqual([
      "already-rejected",
      "duplicate",
      "over-edit-limit",
    ]);
    expect(state.best.documents.skill).toBe("Know apple.\n\nKnow birch.\n\nBe kind.\n\nKnow cedar.\n");
  });

  it("edits the guidance and the skill together, and never the description", async () => {
    const batch = [{ ...birch, target: "guidance" }, cedar, { ...daisy, target: "description" }];
    const { epochs, state } = await scriptedRun({
      propose: proposing(batch),
      documents: { guidance: "Hello.\n" },
    });
    expect(epochs[0]).toMatchObject({
      editedTargets: ["guidance", "skill"],
      skipped: [{ cause: "not-editable" }],
    });
    expect(state.best.documents).toMatchObject({ guidance: "Hello.\n\nKnow birch.\n", description: "" });
  });
});

describe("rule 4: two idle epochs in a row end the run", () => {
  it("counts an epoch that applies nothing, and spends no validation call on it", async () => {
    const { state, outcomes, target } = await scriptedRun({
      propose: proposing([], [edit("x", { find: "absent" })], [birch]),
    });
    expect(outcomes).toEqual(["idle", "idle"]);
    expect(state.stop).toBe("idle");
    expect(asked(target, "validation")).toHaveLength(8);
  });

  it("counts a batch that was rejected before", async () => {
    const batch = [forget, birch];
    const { outcomes } = await scriptedRun({ propose: proposing(batch, batch, batch, [cedar]) });
    expect(outcomes).toEqual(["rejected", "idle", "idle"]);
  });

  it("goes on when they are not in a row", async () => {
    const { outcomes, state } = await scriptedRun({ propose: proposing([], [forget], [], [birch], []) });
    expect(outcomes).toEqual(["idle", "rejected", "idle", "kept", "idle"]);
    expect(state.stop).toBe("max-epochs");
  });
});

describe("rule 5: the strict gate", () => {
  it("keeps a rise, and rejects a tie and a fall", async () => {
    const { epochs } = await scriptedRun({
      propose: proposing([birch], [edit("Be kind.")], [forget]),
      epochs: 3,
    });
    expect(epochs).toMatchObject([
      { outcome: "kept", comparison: { before: 0.25, after: 0.5, cases: 8, fixed: 2, broken: 0 } },
      { outcome: "rejected", comparison: { before: 0.5, after: 0.5 } },
      { outcome: "rejected", comparison: { before: 0.5, after: 0, fixed: 0, broken: 4 } },
    ]);
  });

  it("needs more than the minimum improvement, not as much", async () => {
    const propose = proposing([birch]);
    expect((await scriptedRun({ propose, minImprovement: 0.25, epochs: 1 })).outcomes).toEqual(["rejected"]);
    expect((await scriptedRun({ propose, minImprovement: 0.24, epochs: 1 })).outcomes).toEqual(["kept"]);
  });

  it("compares only cases judged for both, so an outage on a hard case is no gain", async () => {
    const target = (request, call) => {
      if (request.system.includes("Be kind") && lastMessage(request) === "daisy validation 0") {
        throw new ModelError("transient", "Timed out.");
      }
      return knowsTopics(request, call);
    };
    const { epochs } = await scriptedRun({ target, propose: proposing([edit("Be kind.")]), epochs: 1 });
    expect(epochs[0]).toMatchObject({
      outcome: "rejected",
      validationAfter: { mean: 2 / 7, unjudged: 1 },
      comparison: { before: 2 / 7, after: 2 / 7, cases: 7 },
    });
  });
});

describe("rule 6: bans", () => {
  it("bans a rejected lone edit, whatever reason it comes back with", async () => {
    const { epochs } = await scriptedRun({
      propose: proposing([forget], [{ ...forget, reason: "New." }, birch]),
      epochs: 2,
    });
    expect(epochs[1]).toMatchObject({
      outcome: "kept",
      applied: [birch],
      skipped: [{ cause: "already-rejected" }],
    });
  });

  it("bans a rejected batch in any order, and none of its edits alone", async () => {
    const { outcomes } = await scriptedRun({
      propose: proposing([forget, birch], [birch, forget], [birch]),
      epochs: 3,
    });
    expect(outcomes).toEqual(["rejected", "idle", "kept"]);
  });

  it("leaves an edit whose anchor was missing eligible", async () => {
    const afterBirch = edit("Know cedar.", { find: "Know birch." });
    const { epochs } = await scriptedRun({
      propose: proposing([afterBirch, forget], [birch], [afterBirch]),
      epochs: 3,
    });
    expect(epochs).toMatchObject([
      { outcome: "rejected", skipped: [{ cause: "anchor-absent" }] },
      { outcome: "kept" },
      { outcome: "kept", applied: [afterBirch] },
    ]);
  });
});

describe("the optimizer", () => {
  it("sees every training failure and no other case, and no sealed case reaches any model", async () => {
    const cases = topicCases(6);
    const sealed = cases.filter(({ id }) => id.endsWith("-5"));
    const { optimizer, target } = await scriptedRun({
      cases,
      marks: new Set(sealed.map(inputKey)),
      propose: proposing([birch], [forget]),
    });
    expect(lastMessage(optimizer.requests[0]).match(/<case id=/g)).toHaveLength(15);
    expect(JSON.stringify(optimizer.requests)).not.toContain("validation");
    expect(JSON.stringify([optimizer.requests, target.requests])).not.toMatch(/(train|validation).5/);
  });

  it("is told the rejected edits in full, and why an edit was skipped", async () => {
    const long = edit(`Forget. ${"very ".repeat(300)}long`);
    const { optimizer } = await scriptedRun({
      propose: proposing([long, edit("x", { find: "nowhere" })]),
      epochs: 2,
    });
    expect(lastMessage(optimizer.requests[1])).toContain(long.text);
    expect(lastMessage(optimizer.requests[1])).toContain(
      '"nowhere","text":"x"} The text that it looks for is not in the document.',
    );
  });

  it("can cite only the cases that it was shown", async () => {
    const cases = ["birch-train-0", "birch-validation-0", "invented"];
    const { epochs } = await scriptedRun({ propose: proposing([{ ...birch, cases }]) });
    expect(epochs[0].applied[0].cases).toEqual(["birch-train-0"]);
  });

  it("gets one more try after an unusable reply", async () => {
    const { outcomes, optimizer } = await scriptedRun({ propose: proposing("Sorry.", [birch]), epochs: 1 });
    expect(outcomes).toEqual(["kept"]);
    expect(lastMessage(optimizer.requests[1])).toContain("Your last reply could not be used.");
  });

  it("costs an epoch and not the run when it is unusable twice", async () => {
    const { epochs } = await scriptedRun({ propose: proposing("a", "b", "c", "d", [birch]), epochs: 3 });
    expect(epochs).toMatchObject([
      { outcome: "failed", note: expect.stringContaining("no JSON object") },
      { outcome: "failed" },
      { outcome: "kept" },
    ]);
  });

  it("costs an epoch and not the run when its call fails", async () => {
    const propose = (request, call) => {
      if (call === 0) throw new ModelError("rejected", "The prompt is too long.");
      return proposing([], [birch])(request, call);
    };
    const { epochs } = await scriptedRun({ propose, epochs: 2 });
    expect(epochs).toMatchObject([
      { outcome: "failed", note: expect.stringContaining("too long") },
      { outcome: "kept" },
    ]);
  });
});
