import type { Grade } from "../cases/check";

export const PASS: Grade = { score: 1, feedback: "" };

export const fail = (feedback: string): Grade => ({ score: 0, feedback });

export const CUT_OFF =
  "The reply was cut off at the token limit, so it cannot show that something is absent.";

/** Grades a check of what an answer must not be. An empty answer fails, so that saying nothing earns no score. */
export function negated(answer: string, holds: boolean, feedback: string): Grade {
  if (answer.trim() === "") return fail("The answer is empty.");
  return holds ? fail(feedback) : PASS;
}

/** A check is invalid, or cannot decide on this answer. This does not mean that the answer is wrong. */
export class CheckError extends Error {
  override name = "CheckError";
}
