import type { CheckResult, Grade } from "../../cases/check";
import type { Episode } from "../episode";
import type { RuleRunner } from "../timed/runner";
import type { Observation } from "../work";

/** What a check on an agent's work is graded from. */
export type WorkSetting = {
  episode: Episode | undefined;
  /** What this check found in the workspace. */
  observed: Observation | null;
  skillName: string;
  runRule: RuleRunner;
};

/** A grade, with what decided it. `found` says why a check passed, since feedback only says why one failed. */
export type Evidenced = Grade & Pick<CheckResult, "steps" | "paths"> & { found?: string };

export const passed = (found: string): Evidenced => ({ score: 1, feedback: "", found });

export async function matchesPattern(
  { runRule }: WorkSetting,
  source: string,
  texts: readonly string[],
): Promise<boolean[]> {
  if (texts.length === 0) return [];
  const faults = await runRule({ kind: "pattern", source }, texts, texts.join("\n"));
  return faults.map((fault) => fault === null);
}
