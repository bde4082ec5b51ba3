import { filled, withoutBlanks } from "./check-kinds";
import type { Shown } from "./types";

/** A `JSON.stringify` replacer that sorts keys and drops empty or default values. */
function plainly(name: string, value: unknown): unknown {
  if (value === "" || value === null || value === false || (name === "weight" && value === 1))
    return undefined;
  if (Array.isArray(value)) return value.length > 0 ? value : undefined;
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function meaningOf(item: Shown): string {
  const { input, context, shouldTrigger, split, unsupported } = item;
  const { files, mocks, env, maxTurns, timeLimitMs } = item;
  const parts = {
    ...{ input, context, shouldTrigger, split, unsupported },
    ...{ files, mocks, env, maxTurns, timeLimitMs },
    setup: item.setup?.trim() && item.setup,
    replies: filled(item.replies ?? []),
    // An empty list allows no tool, and no list allows all.
    tools: item.tools && `only ${item.tools}`,
    checks: item.checks?.map(withoutBlanks),
    threshold: item.threshold || undefined,
    tags: [...new Set(filled(item.tags ?? []).map((tag) => tag.trim()))],
    observedFailure: item.observedFailure?.trim(),
    desiredBehavior: item.desiredBehavior?.trim(),
  };
  return JSON.stringify(parts, plainly);
}

/** Whether both would be saved as the same case. */
export function sameContent(a: Shown, b: Shown): boolean {
  return meaningOf(a) === meaningOf(b);
}
