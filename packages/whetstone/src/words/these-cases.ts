import { counted, describeOnTheseCases } from "@whetstone/core/wording";
import { GRID_KEY, gridIn, gridLines, printable, type RunOutcome } from "@whetstone/formats";

const MOST_ROWS = 30;
const MOST_CHECKS = 5;

/** The answer to "Did this change break my cases?", and the grid behind it. */
export function describeTheseCases(outcome: RunOutcome): string[] {
  const { onTheseCases: result, config } = outcome.state;
  if (!result) return [];
  const { headline, detail } = describeOnTheseCases(result);
  const rows = gridIn(outcome);
  // In a large set, the few cases that are worth a look would be lost among the rest.
  const shown = rows.length <= MOST_ROWS ? rows : rows.filter(({ change }) => change !== null);
  const names = [config.baseline === "no-skill" ? "No skill" : "Baseline", "Skill"] as const;
  const grid = shown.length === 0 ? [] : [...gridLines(shown, names, MOST_ROWS), GRID_KEY];
  const idle = rows.flatMap(({ id, checks }) =>
    checks.flatMap(({ name, showsNothing }) => (showsNothing ? `${id}: ${name}` : [])),
  );
  const passAnyway = [
    `${counted(idle.length, "check passes", "checks pass")} with and without the skill, and so ${idle.length === 1 ? "shows" : "show"} nothing about it:`,
    ...idle.slice(0, MOST_CHECKS).map((line) => `  ${printable(line)}`),
    ...(idle.length > MOST_CHECKS ? [`  and ${idle.length - MOST_CHECKS} more`] : []),
  ];
  return [
    "",
    headline,
    printable(detail),
    ...grid.map((line) => `  ${line}`),
    ...(idle.length > 0 ? passAnyway : []),
    "",
  ];
}
