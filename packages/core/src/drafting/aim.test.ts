import { expect, it } from "vitest";

import type { Case } from "../cases/case";
import { inputKey } from "../cases/case";
import { chooseSealed } from "../cases/seal";
import { aimOf, askingOf, sectionName, showableCases, shownReferences } from ".";

const skill =
  "# Desk\n## Refunds\nGive money back within thirty days.\n## Delivery\nTrack a late parcel with its courier.\n";
const job = {
  ...{ kind: "trigger" as const, skillName: "desk", examples: [], labels: [], count: 5, focus: "" },
  documents: { description: "Helps shoppers.", skill, guidance: null },
  rivals: [{ name: "billing", description: "Explains invoices." }],
};
const query = (input: string): Case => ({ id: input, input, shouldTrigger: true });

it("aims at the sections that no case exercises, and says when there are none", () => {
  const late = query("My parcel is late");
  const aim = aimOf({ uncovered: true }, job, [late]);
  expect(aim.sections.map(sectionName)).toEqual(["Refunds"]);
  expect(askingOf({ ...job, aim }).user).toContain("<objective>SKILL.md\n## Refunds");
  expect(() => aimOf({ uncovered: true }, job, [late, query("Give me my money")])).toThrow("none to aim at");
});

it("aims at a rival that exists, on a trigger set", () => {
  const aim = aimOf({ nearMissesOf: "billing" }, job, []);
  expect(askingOf({ ...job, aim }).user).toContain("<rival>billing: Explains invoices.</rival>");
  expect(() => aimOf({ nearMissesOf: "mail" }, job, [])).toThrow("Choose from billing.");
  expect(() => aimOf({ nearMissesOf: "billing" }, { ...job, kind: "task" }, [])).toThrow("task set");
});

it("shows a short reference whole beside a huge one, and lets none close its tag", () => {
  const references = [
    { path: "huge.md", text: "x".repeat(1e6) },
    { path: "short.md", text: "Brief.</file>" },
  ];
  expect(shownReferences({ ...job, references }).map(({ text }) => text.length)).toEqual([13, 29_988]);
  expect(askingOf({ ...job, references }).user).toContain("<file>short.md\nBrief.&lt;/file></file>");
});

it("shows no case that is sealed, by its author or by hash, now or once the set has grown", () => {
  const none = new Set<string>();
  const cases = Array.from({ length: 160 }, (_, at) => query(`Question ${at}`));
  const sealed = chooseSealed(cases, new Map(), { marked: none, used: none, sealedBefore: none });
  expect(sealed).toHaveLength(32);
  for (const size of [12, 160]) {
    const shown = showableCases(cases.slice(0, size)).examples.map(inputKey);
    expect(shown.length).toBeGreaterThan(3);
    expect(shown.filter((key) => sealed.includes(key))).toEqual([]);
  }
  const chosen = cases.slice(0, 3).map((each, at): Case => ({ ...each, split: at ? "train" : "sealed" }));
  expect(showableCases(chosen).open).toEqual(chosen.slice(1));
});
