import type { BuiltInGrader } from "../graders/grader";
import { askedName } from "../graders/probe";
import { compareText } from "../hash";
import type { ListedSkill } from "../model";
import { queryOfCase } from "./cases";
import { isUnwanted } from "./merge";

/** Goes between the skills that one reply loaded, in its outcome's `rival`. No listed name has a comma. */
export const BETWEEN_NAMES = ", ";

/** A try passes when it loads an expected skill, if the query has one, and no unwanted skill. */
export function routingGrader(library: readonly ListedSkill[]): BuiltInGrader {
  const listed = new Set(library.map(({ name }) => name));
  return async (testCase, { loaded = [], stop }) => {
    // A name that no skill has loads nothing.
    const names = [...new Set(loaded.map(askedName))].filter((name) => listed.has(name)).sort(compareText);
    const query = queryOfCase(testCase);
    if (names.length > 0) {
      const rival = names.join(BETWEEN_NAMES);
      const score = Number(!names.some((name) => isUnwanted(query, name)));
      return { kind: "judged", score, feedback: `It loaded ${rival}.`, rival };
    }
    if (stop !== "cut-off")
      return { kind: "judged", score: Number(query.expected.length === 0), feedback: "It loaded no skill." };
    const feedback = "It was cut off at the token limit before it loaded a skill, so this try fails.";
    return { kind: "judged", score: 0, feedback, cutOff: true };
  };
}
