import { setImmediate } from "node:timers/promises";

import {
  type Case,
  type CaseKind,
  type Check,
  checkSchema,
  filesOfCase,
  InputError,
  LIMITS,
  labelKey,
  thresholdSchema,
} from "@whetstone/core";
import { z } from "zod";

import { textField } from "../uploads/fields";
import { refuseFaults, tidyCheck, workFields, workOf } from "./work";

const LIMIT = `the limit of ${LIMITS.cellBytes / 2 ** 20} MB. Shorten it.`;
const fits = (text: string): boolean => Buffer.byteLength(text) <= LIMITS.cellBytes;

function cell(what: string): z.ZodString {
  return textField(what, LIMITS.cellBytes).refine(fits, `${what} is over ${LIMIT}`);
}

function filled(what: string): z.ZodString {
  return cell(what).refine((text) => text.trim() !== "", `${what} is empty. Type it.`);
}

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Validates checks one per turn of the event loop, so that a save with thousands of patterns or schemas does not block
 * other requests.
 */
const checkInTurn = z
  .custom<Check>()
  .transform((check) => {
    const turn = lastTurn.then(() => setImmediate(check));
    lastTurn = turn;
    return turn;
  })
  .pipe(checkSchema)
  .superRefine((check, context) => refuseFaults(filesOfCase({ checks: [check] }), context));

/** The parts of a case that a user can edit. The server sets its id, its label and who wrote it. */
export const contentSchema = z.object({
  input: filled("The input"),
  context: z
    .array(z.object({ role: z.enum(["system", "user", "assistant"]), content: filled("An earlier message") }))
    .optional(),
  ...workFields,
  checks: z
    .array(checkInTurn.refine((check) => fits(JSON.stringify(check)), `A check is over ${LIMIT}`))
    .refine(
      (checks) => checks.length === 0 || checks.some(({ weight }) => weight !== 0),
      "Every check has a weight of 0, so no run could score the case. Give one a higher weight.",
    )
    .optional(),
  threshold: thresholdSchema.optional(),
  shouldTrigger: z.boolean().optional(),
  split: z.enum(["train", "validation", "sealed"]).optional(),
  tags: z.array(cell("A tag").trim()).optional(),
  observedFailure: cell("The observed failure").trim().optional(),
  desiredBehavior: cell("The desired behavior").trim().optional(),
  /** True keeps an unsupported case out of runs, with its existing reason. */
  leftOut: z.boolean().optional(),
});

export type Content = z.output<typeof contentSchema>;

type SetOfCases = { kind: CaseKind; labels: readonly string[] };

/** Spells a check's labels as the dataset already does. As on import, `Yes` and `yes.` are one label. */
function respelled(check: Check, labels: readonly string[]): Check {
  if (check.grader !== "label") return check;
  const spell = (typed: string): string => {
    const tidy = typed.trim().replace(/\s+/g, " ");
    return labels.find((label) => labelKey(label) === labelKey(tidy)) ?? tidy;
  };
  return { ...check, oneOf: [...new Set(check.oneOf.map(spell))] };
}

/**
 * Builds a case from edited content. The second argument has the id and the other fields that an edit does not change.
 */
export function caseOf(
  content: Content,
  { id, writtenBy, unsupported }: Pick<Case, "id" | "writtenBy" | "unsupported">,
  { kind, labels }: SetOfCases,
): Case {
  const { input, context, threshold, shouldTrigger, split, observedFailure, desiredBehavior } = content;
  const tags = [...new Set(content.tags)].filter(Boolean);
  const shared = {
    id,
    input,
    ...(split && { split }),
    ...(tags.length > 0 && { tags }),
    ...(writtenBy && { writtenBy }),
  };
  if (kind === "trigger") {
    if (shouldTrigger !== undefined) return { ...shared, shouldTrigger };
    throw new InputError("This is a trigger set. Say whether the skill should load for each query.");
  }
  const checks = (content.checks ?? []).map((check) => tidyCheck(respelled(check, labels)));
  const leftOut = content.leftOut ? unsupported : undefined;
  if (checks.length === 0 && leftOut === undefined) {
    throw new InputError("A task case needs a check, or no run could score it. Add one.");
  }
  const label = checks.find((check) => check.grader === "label")?.oneOf[0];
  return {
    ...shared,
    ...workOf(content),
    checks,
    ...(threshold && { threshold }),
    ...(context?.length && { context }),
    ...(label && { label }),
    ...(observedFailure && { observedFailure }),
    ...(desiredBehavior && { desiredBehavior }),
    ...(leftOut && { unsupported: leftOut }),
  };
}
