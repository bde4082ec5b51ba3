import { counted } from "../numbers";
import { type Case, isRunnable } from "./case";

const MOST_REASONS = 4;

/** One sentence for each reason why cases cannot be run, the commonest first. */
export function describeLeftOut(cases: readonly Case[]): string[] {
  const counts = new Map<string, number>();
  for (const testCase of cases) {
    if (isRunnable(testCase)) continue;
    const reason = testCase.unsupported ?? "It has no check.";
    counts.set(reason, (counts.get(reason) ?? 0) + 1);
  }
  const reasons = [...counts].sort(([, a], [, b]) => b - a);
  const sentences = reasons.slice(0, MOST_REASONS).map(([reason, count]) => {
    const lead = count === 1 ? "" : ", each for this reason";
    return `The run leaves out ${counted(count, "case")}${lead}: ${reason}`;
  });
  const others = reasons.slice(MOST_REASONS).reduce((sum, [, count]) => sum + count, 0);
  if (others > 0) sentences.push(`The run leaves out ${counted(others, "more case")} for other reasons.`);
  return sentences;
}
