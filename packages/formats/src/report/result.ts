import { isFree, type Paired, type Verdict } from "@whetstone/core";
import { describeLostCost, lostRequests } from "@whetstone/core/losses";
import { describeResult, type Summary } from "@whetstone/core/summary";
import { counted, dollars, signedPoints } from "@whetstone/core/wording";

import { gateUse } from "../results/measured";
import type { RunOutcome } from "../results/outcome";
import { pairedResult } from "../results/scores";
import { type Content, type Html, html } from "./html";
import { badge, footnote, share, type Tone } from "./parts";

type Status = Summary & { tone: Tone; word: string };

const VERDICTS: Record<Verdict, Pick<Status, "tone" | "word">> = {
  improved: { tone: "good", word: "Improved" },
  worse: { tone: "bad", word: "Worse" },
  inconclusive: { tone: "warn", word: "Inconclusive" },
  unchanged: { tone: "plain", word: "Unchanged" },
  untested: { tone: "plain", word: "Untested" },
};

const HALTS: Record<NonNullable<RunOutcome["halt"]>["kind"], Omit<Status, "detail">> = {
  failed: { tone: "bad", word: "Failed", headline: "The run failed, and has no result." },
  paused: { tone: "warn", word: "Paused", headline: "The run paused before it had a result." },
  interrupted: {
    tone: "warn",
    word: "Interrupted",
    headline: "The run was interrupted before it had a result.",
  },
  cancelled: { tone: "plain", word: "Cancelled", headline: "The run was cancelled before it had a result." },
};

export function isGoing({ state, halt }: RunOutcome): boolean {
  return halt === null && state.phase !== "done";
}

function statusOf(outcome: RunOutcome): Status {
  const { state, halt } = outcome;
  if (halt) return { ...HALTS[halt.kind], detail: halt.reason ?? "What it finished is below." };
  if (isGoing(outcome)) {
    const detail = "What it has finished so far is below.";
    return { tone: "plain", word: "Running", headline: "The run is still going.", detail };
  }
  const label = state.verdict ? VERDICTS[state.verdict] : { tone: "plain" as const, word: "Measured" };
  return { ...label, ...describeResult(state, outcome.epochs) };
}

function figure(name: string, value: string, about: string): Html {
  return html`<div><dt>${name}</dt><dd><b>${value}</b> <span class="quiet">${about}</span></dd></div>`;
}

function verdictFigures({ gain, fixed, broken, cases }: Paired, { openings }: RunOutcome): Content[] {
  const of = `of ${counted(cases, "case")}`;
  return [
    figure(
      "Gain in points",
      signedPoints(gain.mean),
      `${signedPoints(gain.low)} to ${signedPoints(gain.high)}`,
    ),
    figure("Fixed", String(fixed), of),
    figure("Broken", String(broken), of),
    Boolean(openings) && figure("Sealed cases opened", String(openings), "in this workspace"),
  ];
}

function gateFigures(outcome: RunOutcome): Content[] {
  const { original, best } = outcome.state;
  const split = gateUse(outcome);
  const both = pairedResult(outcome);
  if (!both) return [];
  return [
    figure(`Original on ${split}`, share(both.before), counted(both.cases, "case")),
    best.hash !== original.hash && figure(`Best on ${split}`, share(both.after), "runs high"),
  ];
}

export function resultSection(outcome: RunOutcome): Html {
  const { state, usage, plan, agreement } = outcome;
  const { tone, word, headline, detail } = statusOf(outcome);
  const count = (value: number): string => value.toLocaleString("en-US");
  const calls = usage.calls.target + usage.calls.optimizer + usage.calls.judge;
  const figures = [
    state.paired ? verdictFigures(state.paired, outcome) : gateFigures(outcome),
    state.config.method !== null &&
      figure("Epochs", String(state.epoch), `of ${state.config.epochs} at most`),
    figure(
      "Calls",
      count(calls),
      isFree(state.config) ? "all free" : `of ${count(state.config.maxCalls)} at most`,
    ),
    figure(
      "Cost",
      dollars(usage.costUsd),
      usage.tokens ? counted(usage.tokens.input + usage.tokens.output, "token") : "",
    ),
    lostRequests(usage.lost) > 0 &&
      figure("Lost requests", count(lostRequests(usage.lost)), describeLostCost(usage.lost)),
    usage.trials.unjudged > 0 &&
      figure("Unjudged trials", count(usage.trials.unjudged), "left out of the scores"),
    agreement &&
      agreement.marked > 0 &&
      figure(
        "People agreed with the judge",
        count(agreement.right),
        `of ${counted(agreement.marked, "marked decision")}`,
      ),
  ];
  return html`<section class="card">
<div class="block"><p>${badge(tone, word)}</p><h2 class="headline">${headline}</h2><p>${detail}</p></div>
<dl class="figures">${figures}</dl>${plan.warnings.map(footnote)}</section>`;
}
