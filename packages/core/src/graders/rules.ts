/**
 * The version of the grading rules: how a reply is read and checked, what the judge is asked, and how trials become
 * a score and a verdict. Raise it when the same replies could get another score. Release 0.1.0 has version 1.
 */
export const GRADING_RULES = 2;

export const isEarlier = (rules: number): boolean => rules < GRADING_RULES;

export const nameRules = (rules: number): string =>
  `Version ${rules}${isEarlier(rules) ? `, earlier than today's version ${GRADING_RULES}` : ""}`;

/** A note for a run with scores from earlier grading rules. Null when all its scores come from the current rules. */
export function describeRules(
  { rules, upgrade }: { rules: number; upgrade?: { rules: number; epoch: number } },
  finished: boolean,
): { headline: string; detail: string } | null {
  if (isEarlier(rules)) {
    const next = finished
      ? "Run it again to get a score under today's rules."
      : "When it goes on, its stored answers are graded again under today's rules.";
    return {
      headline: `This run was graded under earlier rules (version ${rules}).`,
      detail: `The same answers may score differently under today's (version ${GRADING_RULES}), so its scores are not compared with newer ones. ${next}`,
    };
  }
  if (!upgrade) return null;
  const epochs =
    upgrade.epoch > 0
      ? ` The epochs up to epoch ${upgrade.epoch} keep the scores that they had, and are marked “earlier rules”.`
      : "";
  return {
    headline: `This run began under earlier grading rules (version ${upgrade.rules}).`,
    detail: `It went on under version ${rules}, which graded its stored answers again. Its result uses only those grades.${epochs}`,
  };
}
