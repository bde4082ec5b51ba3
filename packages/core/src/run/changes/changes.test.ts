import { describe, expect, it } from "vitest";

import { cautionsOf } from "./cautions";
import { copyFinder } from "./copied";
import { describeCautions } from "./describe-cautions";
import { removedRules } from "./removed-rules";

describe("removed rules", () => {
  it.each([
    ["a deleted item", "- Be kind.\n- Ask before a refund.\n", "- Be kind.\n", ["Ask before a refund."]],
    ["a sentence of a paragraph", "Be kind. Check the date.\n", "Be kind.\n", ["Check the date."]],
    [
      "a lost negation",
      "Never share a card number.\n",
      "Share a card number.\n",
      ["Never share a card number."],
    ],
    ["a table row", "| a | b |\n| refund | Billing |\n", "| a | b |\n", ["| refund | Billing |"]],
    ["a rule under a heading", "# Rules\nCheck the date.\n", "# Rules\n", ["Check the date."]],
    [
      "a rewording",
      "Reply with the label from the list.\n",
      "Reply with exactly one label from the list.\n",
      [],
    ],
    ["a move", "One rule.\n\nTwo rules.\n", "Two rules.\n\nOne rule.\n", []],
    ["new wrapping", "Ask the customer before\nany refund.\n", "Ask the customer\nbefore any refund.\n", []],
    ["a renamed heading", "# Rules\n\nBe kind.\n", "# Policy\n\nBe kind.\n", []],
  ])("%s", (_name, before, after, rules) => {
    expect(removedRules(before, after)).toEqual(rules);
  });
});

describe("copied text", () => {
  function copyOf(before: string, added: string, from: object) {
    return copyFinder(before, before + added, [{ number: 1, before: "", after: added }])({
      id: "1",
      input: "Hello",
      checks: [],
      ...from,
    });
  }
  const input = "My new card has still not arrived after three weeks, please help";

  it("finds eight words in a row whatever their case and punctuation, and not seven", () => {
    expect(copyOf("Route.\n", "Card: has STILL not arrived, after three weeks!\n", { input })).toEqual({
      kind: "phrase",
      text: "card has still not arrived after three weeks",
      edits: [1],
    });
    expect(copyOf("Route.\n", "Has still not arrived after three weeks.\n", { input })).toBeNull();
  });

  it("leaves alone what the base already had", () => {
    expect(copyOf(`${input}\n`, "Be brief.\n", { input })).toBeNull();
  });

  it("finds the whole of a short input, an expectation, and a list of keywords", () => {
    expect(copyOf("Route.\n", "| where is my new card |\n", { input: "Where is my new card?" })?.kind).toBe(
      "phrase",
    );
    const judged = { checks: [{ grader: "judge", expectations: [input] }] };
    expect(copyOf("Route.\n", `${input}\n`, judged)?.kind).toBe("phrase");
    const terms = {
      grader: "terms",
      required: ["rollback", "dry run", "lock"],
      expected: [],
      oneOf: [],
      forbidden: [],
    };
    expect(copyOf("Route.\n", "Say: lock, rollback, dry-run.\n", { checks: [terms] })).toEqual({
      kind: "keywords",
      text: "rollback, dry run, lock",
      edits: [1],
    });
    expect(copyOf("Route.\n", "Plan a rollback.\n", { checks: [terms] })).toBeNull();
  });
});

describe("an optimization's cautions", () => {
  const standing = (skill: string) => ({ documents: { description: "Routes.", skill, guidance: null } });
  const [trained, sealed] = ["My parcel went to the wrong house", "The courier left it in the rain"];
  const run = (phase: string) => ({
    state: {
      phase,
      original: standing("Never promise a refund.\n"),
      best: standing(`Answer shipping to "${trained}" and to "${sealed}".\n`),
    },
    candidates: [],
    cases: {
      train: [{ id: "t1", input: trained }],
      validation: [{ id: "v1", input: "I was charged twice for one order" }],
      sealed: [{ id: "s1", input: sealed }],
    },
  });

  it("names copied text and removed rules, and only counts a sealed case", () => {
    const cautions = cautionsOf(run("done"));
    expect(describeCautions(cautions).map(({ items }) => items)).toEqual([
      ["Case t1: “my parcel went to the wrong house”", "1 sealed case is counted and not shown."],
      ["“Never promise a refund.”"],
    ]);
    expect(JSON.stringify(cautions)).not.toMatch(/s1|courier/);
  });

  it("says nothing of the sealed cases before the run is done", () => {
    expect(cautionsOf(run("verdict")).copied).toMatchObject({ count: 1, sealedCount: null });
  });
});
