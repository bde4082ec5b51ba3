import type { RunConfig } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { printable, type RunOutcome, type WorkFigures, workFigures } from "@whetstone/formats";

const MOST_NAMED = 8;

/** The lines of a plan that say how the cases are tried. */
export function describeHarness(config: RunConfig): string[] {
  const { kind, harness, whyHarness, sandbox, maxTurns } = config;
  if (kind === "trigger") return [];
  const where =
    sandbox === "auto"
      ? ""
      : `, with ${harness === "agent" ? "commands" : "code checks"} in the ${sandbox} sandbox`;
  const turns =
    harness === "agent" && maxTurns !== null ? ` and at most ${counted(maxTurns, "turn")} an episode` : "";
  return [`  Harness: ${harness}${where}${turns}. ${whyHarness}`];
}

function listed(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function describeEffort({ turns, tokens }: WorkFigures): string {
  const used = tokens === null ? "" : ` and ${counted(Math.round(tokens), "token")}`;
  return `${turns.toFixed(1)} turns${used}`;
}

/** What a run's agents did, and the cases that the sandbox could not take. */
export function describeWork(outcome: RunOutcome): string[] {
  const { best, original, leftOut, missing } = workFigures(outcome);
  const other = { version: "the baseline", "no-skill": "no skill", none: "the original" }[
    outcome.state.config.baseline ?? "none"
  ];
  const read = Object.entries(best?.read ?? {}).filter(([path]) => path !== "SKILL.md");
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))].slice(0, MOST_NAMED);
  const lines = [
    best &&
      `An episode took ${describeEffort(best)} on average${original ? `, against ${describeEffort(original)} with ${other}` : ""}.`,
    best &&
      read.length > 0 &&
      `Of ${counted(best.episodes, "episode")}, this many read each of the skill's files: ${listed(read.map(([path, count]) => `${path} ${count}`))}.`,
    missing.length > 0 && `The agent looked for these programs, which the sandbox lacks: ${listed(missing)}.`,
    ...reasons.map((reason) => {
      const ids = leftOut.filter((each) => each.reason === reason).map(({ id }) => id);
      return `Left out ${ids.length === 1 ? "the case" : `${counted(ids.length, "case")},`} ${listed(ids)}: ${reason}`;
    }),
  ];
  return lines.flatMap((line) => (line ? printable(line) : []));
}
