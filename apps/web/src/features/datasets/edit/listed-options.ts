import { optionLetter } from "@whetstone/core/wording";

import type { Content } from "./types";

function listOf(checks: Content["checks"]): string | undefined {
  const choice = checks?.find((check) => check.grader === "choice");
  return choice?.options.map((option, index) => `${optionLetter(index)}. ${option}`).join("\n");
}

/** An input that ends with its options follows a change to them, or the model would be asked one thing and graded on another. */
export function withChecks(content: Content, checks: Content["checks"]): Content {
  const [before, after] = [listOf(content.checks), listOf(checks)];
  const { input } = content;
  if (before === undefined || after === undefined || !input.endsWith(`\n${before}`))
    return { ...content, checks };
  return { ...content, checks, input: input.slice(0, -before.length) + after };
}
