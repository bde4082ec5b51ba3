import { type Case, type Check, contentKey, isRunnable } from "@whetstone/core";

/** A key for each thing that a case asks of an answer. A judge's expectations count one by one. */
function demandKeys({ checks = [], shouldTrigger }: Case): string[] {
  if (shouldTrigger !== undefined) return [String(shouldTrigger)];
  const single = (check: Check): Check[] =>
    check.grader === "judge"
      ? check.expectations.map((each) => ({ ...check, expectations: [each] }))
      : [check];
  return checks.flatMap(single).map((check) => contentKey({ input: "", checks: [check] }));
}

/** Whether an edited case has dropped or rewritten something that it checked. Adding a check loosens nothing. */
export function isLoosened(before: Case, now: Case): boolean {
  if (!isRunnable(before)) return false;
  if (!isRunnable(now) || (now.threshold ?? 1) < (before.threshold ?? 1)) return true;
  const kept = new Set(demandKeys(now));
  return demandKeys(before).some((key) => !kept.has(key));
}
