import type { Case, CodeCheck, Episode, Grade } from "@whetstone/core";

import type { Program, Ran } from "./program";

/** How one tool calls a check's code, and scores what comes of it. */
export type RunnerRules = (
  check: CodeCheck,
  testCase: Case,
  episode: Episode,
) => {
  program: Program;
  /** The arguments of the call. */
  request: unknown[];
  grade(ran: Ran): Grade;
};
