import { diffRows } from "@whetstone/formats/diff";

import type { Step, ToolStep } from "../types";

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

/** The arguments that make a call what it is. A model words a command's description anew each time. */
function argumentsOf({ name: tool, args }: ToolStep): ToolStep["args"] {
  return args
    .filter(({ name }) => tool !== "Bash" || name !== "description")
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

const callOf = (step: ToolStep): string => JSON.stringify([step.name, argumentsOf(step)]);

/** A step in one line. It has no arguments' names, which would make any two calls of a tool look alike. */
function lineOf(step: Step): string {
  if (step.kind !== "tool") return step.kind;
  return JSON.stringify([step.name, ...argumentsOf(step).map(({ text }) => text)].join(" "));
}

function likenessOf(left: Step | undefined, right: Step | undefined): Likeness {
  if (left?.kind === "tool" && right?.kind === "tool") {
    if (callOf(left) !== callOf(right)) return "call";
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
  for (const { before, after } of diffRows(left.map(lineOf).join("\n"), right.map(lineOf).join("\n"))) {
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
