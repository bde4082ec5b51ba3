import type { JudgedOutcome } from "../stats/score";
import { excerpt } from "../text";
import type { BuiltInGrader } from "./grader";

const NAME_CHARS = 100;

/** The name that a model asked for, as skills are listed. Agents also accept a name as a slash command. */
export const askedName = (name: string): string => name.trim().replace(/^\//, "").toLowerCase();

function gradeLoading(shouldTrigger: boolean, ourName: string, loaded: readonly string[]): JudgedOutcome {
  const names = loaded.map(askedName);
  const triggered = names.includes(ourName);
  const score = Number(triggered === shouldTrigger);
  if (triggered) return { kind: "judged", score, feedback: "It loaded the skill." };
  const rival = excerpt(names.find((name) => name !== "") ?? "", NAME_CHARS);
  if (rival === "") return { kind: "judged", score, feedback: "It loaded no skill." };
  return { kind: "judged", score, feedback: `It loaded ${rival}.`, rival };
}

/** Grades a trigger query by whether the target loaded the skill of this name. */
export function probeGrader(skillName: string): BuiltInGrader {
  return async ({ shouldTrigger = false }, { loaded = [], stop }) => {
    const outcome = gradeLoading(shouldTrigger, skillName, loaded);
    const triggered = (outcome.score === 1) === shouldTrigger;
    if (stop !== "cut-off" || triggered) return outcome;
    // The rest of the reply might have loaded the skill, so this is no proof that the query leaves it alone.
    const feedback = `${outcome.feedback} Then it was cut off at the token limit, so this try fails.`;
    return { ...outcome, score: 0, feedback, cutOff: true };
  };
}
