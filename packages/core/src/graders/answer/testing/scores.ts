import { expect } from "vitest";

import type { Check } from "../../../cases/check";
import { grade } from "../../grade";

export const terms = (lists: Partial<Extract<Check, { grader: "terms" }>>): Check => ({
  grader: "terms",
  required: [],
  expected: [],
  oneOf: [],
  forbidden: [],
  ...lists,
});

type Replies = { pass?: string[]; fail?: string[]; labels?: string[]; question?: string };

/** Expects full marks for each reply in `pass`, and none for each in `fail`. It lists every reply that was misread. */
export async function expectScores(
  check: Check,
  { pass = [], fail = [], labels = [], question }: Replies,
): Promise<void> {
  const misread: string[] = [];
  for (const reply of [...pass, ...fail]) {
    const { score, feedback } = await grade([check], reply, labels, { question });
    if (score !== Number(pass.includes(reply)))
      misread.push(`${JSON.stringify(reply)} scored ${score}. ${feedback}`);
  }
  expect(misread.join("\n")).toBe("");
}
