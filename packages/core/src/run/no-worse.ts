import { counted, inPoints, percent, signedPoints } from "../numbers";
import type { Paired } from "../stats/score";
import type { SummaryFacts } from "./result";
import { describeCutShort, describeEvidence, describeResult, describeStop, type Summary } from "./summary";

function describeVerdict(run: SummaryFacts, paired: Paired, change: string): Summary {
  const { before, after, gain, missing = 0 } = paired;
  const margin = inPoints(run.config.margin);
  const moved =
    percent(before) === percent(after)
      ? `stayed at ${percent(after)}`
      : `went from ${percent(before)} to ${percent(after)}`;
  const range = `The score ${moved}. The 95% interval runs from ${signedPoints(gain.low)} to ${signedPoints(gain.high)} points`;
  const said = (outcome: string, reading: string, advice = ""): Summary => ({
    headline: `${describeCutShort(run, paired)} ${change}, ${outcome}.`.trim(),
    detail: `${range}, ${reading}. ${describeEvidence(run, paired)} ${advice}`.trim(),
  });
  if (run.verdict === "no_worse") {
    const small = gain.high < 0 ? ", although it shows a smaller one" : "";
    return said(`and is no worse, within ${margin}`, `which rules out a loss of ${margin}${small}`);
  }
  if (run.verdict === "worse") return said("but its score fell", "wholly below zero");
  if (gain.low > -run.config.margin) {
    return said(
      "but too many answers are missing to call it no worse",
      `but it allows a loss of ${margin} when the ${counted(missing, "case")} unjudged for the best alone ${missing === 1 ? "counts" : "count"} as failed`,
      "Find out why those calls failed, and run again.",
    );
  }
  return said(
    `but may have lost more than ${margin}`,
    "so it reaches past the margin",
    "More cases would narrow it, as would more repeats if the answers vary.",
  );
}

/** What a finished run found, when its claim is that the best version is no worse than the original. */
export function describeNoWorse(run: SummaryFacts): Summary {
  const { config, findings, paired, verdict, stop } = run;
  const compares = config.method === null;
  if (verdict === "unchanged" || (compares && !paired)) return describeResult(run, run.epochs);
  const change = findings
    ? `The skill went from ${findings.tokens.before.toLocaleString("en-US")} to ${counted(findings.tokens.after, "token")}`
    : "The skill was changed";
  if (paired) return describeVerdict(run, paired, change);
  const why = config.whyUntested ?? "Too few sealed cases were judged for both versions.";
  return {
    headline: `${change}, but what that costs is untested.`,
    detail: `The changes were chosen on the cases that scored them, so the score there is optimistic. ${why}${stop ? ` ${describeStop(stop, config)}` : ""}`,
  };
}
