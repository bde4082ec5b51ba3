import { diffRows } from "@whetstone/formats/diff";

import type { Step } from "../types";

/** A step with its number, from 1. */
export type Numbered = { step: Step; number: number };

/**
 * - `same`: the same message, or the same call with the same result.
 * - `words`: messages that differ, or a message on one side only.
 * - `result`: the same call, with another result.
 * - `call`: calls that differ, or a call on one side only.
 */
export type Likeness = "same" | "words" | "result" | "call";

export type PairRow = { left: Numbered | null; right: Numbered | null; likeness: Likeness };

/** What a step does, in one line. A model words its messages and its commands' descriptions anew each time. */
function deedOf(step: Step): string {
  if (step.kind !== "tool") return step.kind;
  const args = step.args.filter(({ name }) => step.name !== "Bash" || name !== "description");
  // Without the arguments' names, which would make any two calls of a tool look alike.
  const texts = args.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(({ text }) => text);
  return JSON.stringify([step.name, ...texts].join(" ")).slice(1, -1) || "unreadable";
}

function likenessOf(left: Step | undefined, right: Step | undefined): Likeness {
  if (left?.kind === "tool" && right?.kind === "tool") {
    if (deedOf(left) !== deedOf(right)) return "call";
    return left.result === right.result && left.failed === right.failed ? "same" : "result";
  }
  if (left?.kind === "tool" || right?.kind === "tool") return "call";
  return left?.kind === right?.kind && left?.text === right?.text ? "same" : "words";
}

/** Lines up two episodes' steps, so that a step which both took is in one row, however many steps came before it. */
export function alignSteps(left: readonly Step[], right: readonly Step[]): PairRow[] {
  const at = (steps: readonly Step[], number: number | null): Numbered | null => {
    const step = number === null ? undefined : steps[number - 1];
    return step && number !== null ? { step, number } : null;
  };
  const rows: Omit<PairRow, "likeness">[] = [];
  // The first row after the last one that has a step on the right.
  let free = 0;
  for (const { before, after } of diffRows(left.map(deedOf).join("\n"), right.map(deedOf).join("\n"))) {
    const row = { left: at(left, before), right: at(right, after) };
    // A step that took the place of another goes beside it.
    const beside = row.left ? undefined : rows[free];
    if (beside && beside.left?.step.kind === row.right?.step.kind) {
      beside.right = row.right;
      free += 1;
    } else {
      rows.push(row);
      if (row.right) free = rows.length;
    }
  }
  return rows.map((row) => ({ ...row, likeness: likenessOf(row.left?.step, row.right?.step) }));
}

/** The row where the two part: the first call or result that differs, or else the first message. It is -1 for none. */
export function partingOf(rows: readonly PairRow[]): number {
  const inDeeds = rows.findIndex(({ likeness }) => likeness === "call" || likeness === "result");
  return inDeeds >= 0 ? inDeeds : rows.findIndex(({ likeness }) => likeness === "words");
}
