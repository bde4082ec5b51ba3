import { optionLetter } from "@whetstone/core/wording";

import type { Content } from "./types";

function listOf(checks: Content["checks"]): string | undefined {
  const choice = checks?.find((check) => check.grader === "choice");
  return choice?.options.map((option, index) => `${optionLetter(index)}. ${option}`).join("\n");
}

/**
 * Replaces a case's checks. If its input ends with the list of options, that list is updated too. Otherwise the model
 * would be shown one list and graded on another.
 */
export function withChecks(content: Content, checks: Content["checks"]): Content {
  const [before, after] = [listOf(content.checks), listOf(checks)];
  const { input } = content;
  if (before === undefined || after === undefined || !input.endsWith(`\n${before}`))
    return { ...content, checks };
  return { ...content, checks, input: input.slice(0, -before.length) + after };
}
