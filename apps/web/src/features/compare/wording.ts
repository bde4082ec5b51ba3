import { isEarlier } from "@whetstone/core/rules";
import { describeModelWritten } from "@whetstone/core/summary";
import { counted, describeRefusals } from "@whetstone/core/wording";

import { describeMissing, describeQuestions } from "../runs/evidence-wording";
import type { Run } from "../runs/types";
import { describeSetting } from "./setting-wording";
import type { Claim, Pair } from "./types";

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

export const nameRun = ({ number }: Pick<Run, "number">): string => `Run ${number}`;

export function describeClaim({ run, baseline, claim }: Pair): string {
  const on = ({ targets }: Run): string => (claim.sharedTargets.length > 0 ? "" : ` on ${listed(targets)}`);
  const [name, other] = [nameRun(run) + on(run), `the baseline${on(baseline)}`];
  const points = `${Math.abs((claim.gain?.mean ?? 0) * 100).toFixed(1)} points`;
  if (claim.verdict === "improved") return `${name} beats ${other} by ${points}.`;
  if (claim.verdict === "worse") return `${name} trails ${other} by ${points}.`;
  if (claim.verdict === "inconclusive") return `${name} cannot be told apart from ${other}.`;
  if (claim.verdict === "unchanged") return `${name} has the same text as the baseline.`;
  return `${nameRun(run)} and the baseline are not comparable.`;
}

function describeOwnCases(run: Run, { count, ids }: Claim["onlyInRun"]): string {
  const named = count > ids.length ? [...ids, `${(count - ids.length).toLocaleString("en-US")} more`] : ids;
  const data = `${run.dataset.name} v${run.dataset.version}`;
  return `${nameRun(run)} used ${data}, which has ${counted(count, "case")} of its own (${listed(named)}).`;
}

function describeData({ run, baseline, claim }: Pair): string {
  const sides = [
    [baseline, claim.onlyInBaseline],
    [run, claim.onlyInRun],
  ] as const;
  return sides.flatMap(([side, own]) => (own.count > 0 ? describeOwnCases(side, own) : [])).join(" ");
}

function describeUnfinished({ run, baseline }: Pair): string {
  const names = [baseline, run].filter(({ status }) => status !== "done").map(nameRun);
  const subject = names.length > 1 ? `${listed(names)} have` : `${names[0] ?? "One of them"} has`;
  return `${subject} not finished. Results on sealed cases stay hidden until a run ends.`;
}

function describeUntried({ run, baseline }: Pair): string {
  const idle = [baseline, run].find(({ method, best }) => method !== null && best === 0);
  if (!idle) return "";
  const other = idle === run ? baseline : run;
  const answered = other.method !== null && other.paired && other.skill.versionId === idle.skill.versionId;
  const instead = answered
    ? ` ${nameRun(other)} started from that text, so its own verdict compares the two.`
    : "";
  return ` ${nameRun(idle)} kept no edit, so it never tried its sealed cases.${instead}`;
}

/** Returns whichever of the two runs was graded under the older rules. */
export const earlierOf = ({ run, baseline }: Pair): Run => (run.rules < baseline.rules ? run : baseline);

function describeRules(pair: Pair): string {
  const { run, baseline, claim } = pair;
  const earlier = earlierOf(pair);
  const next =
    earlier.status !== "done"
      ? `${nameRun(earlier)} will be graded again when it resumes.`
      : claim.sameDocuments
        ? `Run ${earlier.number} again to compare them.`
        : "Measure both to compare them under today's rules.";
  return `The grading rules differ: version ${baseline.rules} in ${nameRun(baseline)}, and version ${run.rules} in ${nameRun(run)}. The same answer may score differently under each, so the cases are not compared. ${next}`;
}

function describeTooFew({ claim: { unseen } }: Pair): string {
  const shared =
    unseen.questions < unseen.cases
      ? `${counted(unseen.questions, "distinct question")}, in ${counted(unseen.cases, "case")},`
      : counted(unseen.cases, "case");
  return `They share only ${shared} that neither run used for training or validation. That is too few for a verdict.`;
}

const OBSTACLES: Record<Claim["obstacles"][number], (pair: Pair) => string> = {
  unfinished: describeUnfinished,
  kinds: () => "One run used task cases and the other used trigger queries, so they have no case in common.",
  rules: describeRules,
  harness: ({ run, baseline }) =>
    `${describeSetting("harness", baseline, run)} A difference need not come from the skill, so there is no verdict.`,
  sandbox: ({ run, baseline }) => describeSetting("sandbox", baseline, run),
  load: ({ run, baseline }) => describeSetting("load", baseline, run),
  limits: ({ run, baseline }) => describeSetting("limits", baseline, run),
  temperature: ({ run, baseline }) => describeSetting("temperature", baseline, run),
  edited: (pair) => `The cases differ between the runs. ${describeData(pair)}`,
  judge: ({ run, baseline }) =>
    `The judge differs: ${baseline.config.judge} in ${nameRun(baseline)}, and ${run.config.judge} in ${nameRun(run)}.`,
  rivals: () =>
    "The runs had different rival skills or rival descriptions, so the model had different choices in each.",
  "no-shared-cases": (pair) => `No case was tried on both texts.${describeUntried(pair)}`,
  "all-used": (pair) =>
    `Every case that both runs tried was used for training or validation by one of them, so its scores are optimistic.${describeUntried(pair)}`,
  "too-few": describeTooFew,
  unjudged: ({ claim: { unseen } }) =>
    `Of the ${counted(unseen.cases + unseen.unjudged, "unseen case")} that both tried, ${unseen.unjudged.toLocaleString("en-US")} could not be judged for both. A verdict needs 80% of them to be judged.`,
};

function describeModels({ run, baseline, claim: { sharedTargets, sameDocuments } }: Pair): string[] {
  if (sharedTargets.length === 0) {
    const [own, other] = [listed(run.targets), listed(baseline.targets)];
    const models = `${own} against ${other}${own === other ? " at another address" : ""}`;
    return [
      sameDocuments
        ? `The text is the same, so this compares models: ${models}.`
        : `This compares text and model together: ${models}. Either could explain a difference.`,
    ];
  }
  const whole = [run, baseline].every(({ targets }) => targets.length === sharedTargets.length);
  return whole
    ? []
    : [`This compares only ${listed(sharedTargets)}, which both runs used. Other targets are left out.`];
}

/** Notes on the evidence behind a paired difference, for when the number of cases alone would mislead. */
function describeEvidence({ run, baseline, claim: { unseen, verdict, gain } }: Pair): string[] {
  if (!gain) return [];
  const { cases, questions, missing, replies, modelWritten } = unseen;
  const refusalsIn = (side: Run, counts: typeof replies.after): string =>
    describeRefusals(counts) && `In ${nameRun(side)}, ${describeRefusals(counts)}.`;
  return [
    describeQuestions(questions, cases),
    describeMissing({ missing, verdict, gain }, nameRun(run)),
    refusalsIn(baseline, replies.before),
    refusalsIn(run, replies.after),
    describeModelWritten(modelWritten, cases),
  ];
}

/** The sentences under a comparison: why it has no verdict, if it has none, and any caveats about what is compared. */
export function explainClaim(pair: Pair): string[] {
  const { obstacles, verdict } = pair.claim;
  const reasons = obstacles.map((obstacle) => OBSTACLES[obstacle](pair));
  if (obstacles.includes("kinds") || obstacles.includes("rules") || obstacles.includes("harness"))
    return reasons;
  const added = obstacles.includes("edited") ? "" : describeData(pair);
  return [
    ...(verdict === "unchanged"
      ? ["Both runs used the same text and the same models, so no gain or loss is claimed."]
      : []),
    ...reasons,
    ...(obstacles.includes("no-shared-cases") ? [] : describeModels(pair)),
    added && `${added} Only shared cases are compared.`,
    ...describeEvidence(pair),
    isEarlier(pair.run.rules)
      ? "Both runs were graded under earlier rules, and the same answers may score differently today."
      : "",
  ].filter((sentence) => sentence !== "");
}
