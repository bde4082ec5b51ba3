import { describe, expect, it } from "vitest";

import { shownOutcome } from "../../run/result";
import { autoRun, failuresShown, interruptedAutoRun, manyCases } from "../../testing/auto-run";
import { edit, knowsTopics, lastMessage, prepareRun } from "../../testing/scripted-run";

/** An optimizer that gives each failing topic its text, and cites that topic's failures. */
const teaching = (texts) => (request) => {
  const shown = failuresShown(lastMessage(request));
  const edits = Object.entries(texts).flatMap(([topic, text]) => {
    const cases = shown.flatMap((failure) => (failure.topic === topic ? failure.id : []));
    return cases.length > 0 ? edit(text, { cases }) : [];
  });
  return JSON.stringify({ edits, rationale: "" });
};
const keptTexts = ({ applied }) => applied.map(({ text }) => text);

describe("trimming a batch", () => {
  const HARMFUL = "Know cedar. Doubt apple.";
  const options = {
    maxEdits: 3,
    propose: teaching({ birch: "Know birch.", cedar: HARMFUL, daisy: "Know daisy." }),
    target: (request) =>
      request.system.includes("Doubt apple") && lastMessage(request).startsWith("apple")
        ? "wrong"
        : knowsTopics(request),
  };

  it("takes out the edit that breaks passing cases, and shows the optimizer what it broke", async () => {
    const { epochs, optimizer } = await autoRun({ ...options, epochs: 2 });
    expect(epochs[0]).toMatchObject({
      outcome: "kept",
      skipped: [{ cause: "broke-cases", edit: { text: HARMFUL } }],
    });
    expect(keptTexts(epochs[0])).toEqual(["Know birch.", "Know daisy."]);
    expect(lastMessage(optimizer.requests[1])).toMatch(
      /<rejected_edits>.*Doubt apple.*but broke \d+ that had passed.*result="failed">\n<input>apple/s,
    );
  });

  it("keeps an edit that fixes far more than it breaks", async () => {
    const { ports } = prepareRun({ preset: "auto", cases: manyCases(200) });
    const victim = ports.cases.train.find(({ input }) => input.startsWith("apple")).input;
    const target = (request) => (lastMessage(request) === victim ? options.target : knowsTopics)(request);
    const { epochs } = await autoRun({ ...options, target, epochs: 1 });
    expect(keptTexts(epochs[0])).toContain(HARMFUL);
  });

  it("blames no edit for cases that any change of wording breaks", async () => {
    const target = (request) =>
      request.system.includes("Know birch") || /Know (cedar|daisy)/.test(request.system)
        ? options.target({ ...request, system: `${request.system} Doubt apple` })
        : knowsTopics(request);
    const { epochs } = await autoRun({ ...options, target, epochs: 1 });
    expect([epochs[0].skipped, epochs[0].attempts[0].edits.length]).toEqual([[], 3]);
  });

  it.each([80, 140])("decides the same on a replay, with a budget of %i", async (maxCalls) => {
    const whole = await autoRun({ ...options, maxCalls, workers: 1 });
    expect(whole.epochs[0].outcome).toBe("kept");
    const cut = await interruptedAutoRun({ ...options, maxCalls, workers: 16 });
    expect([cut.records, cut.journal.spent()]).toEqual([whole.records, whole.journal.spent()]);
  });
});

describe("an edit for a kind of case that the race does not meet", () => {
  /** Half of the training cases are about birch, and of the validation cases only those with these ids. */
  const casesWith = (rare) =>
    manyCases(200).map((each, id) => {
      const split = id < 40 ? "train" : id < 160 ? "validation" : "sealed";
      const isBirch = split === "validation" ? rare.includes(id) : id % 2 === 0;
      return { ...each, split, input: `${isBirch ? "birch" : "apple"} #${id}#` };
    });
  /** The validation cases that come after those of the first race. */
  const laterCases = (cases) => prepareRun({ preset: "auto", cases }).ports.cases.validation.slice(24);
  const propose = teaching({ birch: "Know birch." });

  it("is tried on the validation cases most like those that it cites", async () => {
    const meetsNone = (cases) =>
      laterCases(cases).filter(({ input }) => input.startsWith("birch")).length === 2;
    const cases = [50, 60, 70, 80, 90].map((id) => casesWith([id, id + 1])).find(meetsNone);
    const { epochs } = await autoRun({ cases, propose, epochs: 1 });
    expect(epochs[0]).toMatchObject({ outcome: "kept", comparison: { cases: 26, fixed: 2 } });
    expect(epochs[0].note).toContain("The last 2 cases had been chosen for being like those");
  });

  it("is not shown to help when none is like them, and may come back on other cases", async () => {
    const cases = casesWith([]);
    const later = laterCases(cases);
    const target = (request) =>
      later.some(({ input }) => input === lastMessage(request)) && !request.system.includes("Know birch")
        ? "wrong"
        : knowsTopics(request);
    const { epochs, optimizer } = await autoRun({ cases, propose, target, epochs: 2 });
    expect(epochs.map(shownOutcome)).toEqual(["not-shown", "kept"]);
    expect(lastMessage(optimizer.requests[1])).toContain("you may propose it again");
  });
});
