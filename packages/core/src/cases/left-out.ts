import { counted } from "../numbers";
import { type Case, isRunnable, NO_CHECK, needsAgent } from "./case";
import { type Check, checksLoading } from "./check";
import { counts } from "./weights";

const MOST_REASONS = 4;

/** The settings of a run that decide which cases it can try, and which checks it scores. */
export type CaseRules = {
  graders: readonly string[];
  harness?: "chat" | "agent";
  load?: "always" | "on-demand" | "auto";
  baseline?: "version" | "no-skill" | null;
};

/** False for a check that the run's own settings decide. An agent cannot load a skill that it lacks, or has from the start. */
export function isScored(check: Check, { baseline, load }: CaseRules): boolean {
  if (checksLoading(check)) return (baseline !== "no-skill" || check.bothArms === true) && load !== "always";
  return !(check.skillOnly && baseline === "no-skill");
}

/** Why a run cannot try the case, as a sentence, or null. With graders of the user's own, a case needs no check. */
export function whyLeftOut(testCase: Case, rules: CaseRules): string | null {
  const { unsupported, checks } = testCase;
  const hasGraders = rules.graders.length > 0;
  if (hasGraders ? (unsupported ?? NO_CHECK) !== NO_CHECK : !isRunnable(testCase))
    return unsupported ?? "It has no check.";
  if (rules.harness === "chat" && needsAgent(testCase)) {
    return "It has files, a set-up, replies or a check on the agent's work, which a chat cannot take. Use the agent harness.";
  }
  if (hasGraders || !checks || checks.some((check) => counts(check) && isScored(check, rules))) return null;
  return rules.baseline === "no-skill"
    ? "Its only checks need the skill, so a baseline of no skill could never pass them."
    : "It only checks whether the skill loads, and this run always loads it.";
}

export const canRun = (testCase: Case, rules: CaseRules): boolean => whyLeftOut(testCase, rules) === null;

/** One sentence for each reason why cases cannot be run, the commonest first. */
export function describeLeftOut(cases: readonly Case[], rules: CaseRules): string[] {
  const tally = new Map<string, number>();
  for (const testCase of cases) {
    const reason = whyLeftOut(testCase, rules);
    if (reason !== null) tally.set(reason, (tally.get(reason) ?? 0) + 1);
  }
  const reasons = [...tally].sort(([, a], [, b]) => b - a);
  const sentences = reasons.slice(0, MOST_REASONS).map(([reason, count]) => {
    const lead = count === 1 ? "" : ", each for this reason";
    return `The run leaves out ${counted(count, "case")}${lead}: ${reason}`;
  });
  const others = reasons.slice(MOST_REASONS).reduce((sum, [, count]) => sum + count, 0);
  if (others > 0) sentences.push(`The run leaves out ${counted(others, "more case")} for other reasons.`);
  return sentences;
}
