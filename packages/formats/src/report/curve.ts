import type { EpochRecord } from "@whetstone/core";
import {
  type Curve,
  curveOf,
  epochGain,
  epochTicks,
  gateScore,
  linesOf,
  searchSpans,
} from "@whetstone/core/curve";
import { EPOCH_LABELS, gateUse, type ShownOutcome, shownOutcome } from "@whetstone/core/result";
import { dollars, signedPoints } from "@whetstone/core/wording";

import type { RunOutcome } from "../results/outcome";
import { type Content, type Html, html } from "./html";
import { badge, card, footnote, share, table } from "./parts";
import { USE_NAMES } from "./subjects";

const BOX = { width: 1120, height: 220, left: 64, right: 1080, top: 20, bottom: 184 };

export const outcomeBadge = (outcome: ShownOutcome): Html =>
  badge(EPOCH_LABELS[outcome].tone, EPOCH_LABELS[outcome].word);

export const rulesBadge = ({ earlierRules }: EpochRecord): Content =>
  earlierRules !== undefined && html` ${badge("neutral", "Earlier rules")}`;

function chart({ unit, points, ticks }: Curve, lastEpoch: number): Html {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (epoch: number): number =>
    Math.round(BOX.left + 16 + ((BOX.right - BOX.left - 16) * epoch) / lastEpoch);
  const y = (value: number): number =>
    Math.round(BOX.bottom - ((BOX.bottom - BOX.top) * (value - low)) / (high - low));

  const levels = ticks.map(
    (level) =>
      html`<path class="grid" d="M${BOX.left} ${y(level)}H${BOX.right}"/><text x="${BOX.left - 8}" y="${y(level) + 4}" text-anchor="end">${level}${unit === "score" && "%"}</text>`,
  );
  const labels = epochTicks(lastEpoch).map(
    (epoch) =>
      html`<text x="${x(epoch)}" y="${BOX.height - 12}" text-anchor="middle">${epoch === 0 ? "Start" : `Epoch ${epoch}`}</text>`,
  );
  const searches = searchSpans(points).map(({ search, from }) => {
    const at = x(search === 1 ? 0 : from - 0.5);
    return html`<path class="grid" d="M${at} 0V${BOX.bottom}"/><text x="${at + 6}" y="12">Search ${search}</text>`;
  });
  const steps = linesOf(points).flatMap(({ corners }) =>
    corners.map(({ epoch, best }, index) =>
      index === 0 ? `M${x(epoch)} ${y(best)}` : `H${x(epoch)}V${y(best)}`,
    ),
  );
  const marks = points.map(({ epoch, tried, outcome }) => {
    if (tried === null) return null;
    return outcome === "rejected"
      ? html`<path class="rejected" d="M${x(epoch) - 4} ${y(tried) - 4}l8 8m0 -8l-8 8"/>`
      : html`<circle class="kept" cx="${x(epoch)}" cy="${y(tried)}" r="4"/>`;
  });
  return html`<div class="scroll" role="group" aria-label="Chart" tabindex="0"><svg viewBox="0 0 ${BOX.width} ${BOX.height}" role="img" aria-label="The table below has the figures.">${levels}${labels}${searches}${
    steps.length > 0 && html`<path class="best" d="${steps}"/>`
  }${marks}</svg></div>`;
}

function epochRow(record: EpochRecord, { usage, state }: RunOutcome): Content[] {
  const { epoch, search, comparison } = record;
  const gained = epochGain(record, state.config);
  const { calls = 0, costUsd = 0 } = usage.bySteps[epoch] ?? {};
  return [
    epoch === 0 ? "Start" : `${search ? `Search ${search}, epoch` : "Epoch"} ${epoch}`,
    [outcomeBadge(shownOutcome(record)), rulesBadge(record)],
    ...(gained?.summed
      ? ["–", "–", `${signedPoints(gained.gain)} in all`, "–", "–", "–"]
      : [
          share(comparison?.before),
          share(comparison?.after ?? gateScore(record)?.mean),
          ...(comparison && gained
            ? [signedPoints(gained.gain), comparison.fixed, comparison.broken, comparison.cases]
            : ["–", "–", "–", "–"]),
        ]),
    calls,
    dollars(costUsd),
  ];
}

export function curveSection(outcome: RunOutcome): Content {
  const { epochs, state } = outcome;
  const lastEpoch = epochs.at(-1)?.epoch ?? 0;
  if (lastEpoch === 0) return null;
  const curve = curveOf(epochs, state.config);
  const [title, line] =
    curve.unit === "score"
      ? ["Score by epoch", "the best score so far"]
      : ["Gain by epoch, optimistic", "the total gain of the kept edits, in points"];
  const figures = ["Best before", "Score", "Points", "Fixed", "Broken", "Cases", "Calls", "Cost"].map(
    (figure) => ({ figure }),
  );
  const regraded = new Set(epochs.map(({ earlierRules }) => earlierRules)).size > 1;
  const restart = [
    state.config.folds ? " It starts afresh with each search." : "",
    regraded ? " It starts afresh where the grading rules changed." : "",
  ].join("");
  // A run that claims no gain has none to draw.
  const drawn = state.config.claim === "better";
  const about = drawn
    ? `The line is ${line}.${restart} ● kept, ✕ rejected.`
    : "Each change against the best version before it.";
  return card(drawn ? title : "Scores by epoch, optimistic", about, [
    drawn && chart(curve, lastEpoch),
    table(
      title,
      ["Epoch", "Outcome", ...figures],
      epochs.map((record) => epochRow(record, outcome)),
    ),
    footnote(
      `These are scores on the ${USE_NAMES[gateUse(outcome)]} cases. The edits were chosen on these cases, so the scores are optimistic.`,
    ),
  ]);
}
