import type { EpochOutcome, EpochRecord } from "@whetstone/core";
import { signedPoints } from "@whetstone/core/wording";

import { gateUse } from "../results/measured";
import type { RunOutcome } from "../results/outcome";
import { type Content, type Html, html } from "./html";
import { badge, card, footnote, share, type Tone, table } from "./parts";
import { USE_NAMES } from "./subjects";

const BOX = { width: 1120, height: 220, left: 64, right: 1080, top: 20, bottom: 184 };
const MOST_LABELS = 12;

const OUTCOMES: Record<EpochOutcome, [Tone, string]> = {
  baseline: ["plain", "Original"],
  kept: ["good", "Kept"],
  rejected: ["plain", "Rejected"],
  idle: ["plain", "Nothing new"],
  failed: ["bad", "Optimizer failed"],
  "no-failures": ["plain", "Nothing fails"],
};

export const outcomeBadge = (outcome: EpochOutcome): Html => badge(...OUTCOMES[outcome]);

type Point = { epoch: number; score: number; kept: boolean };

function scoreOf({ outcome, comparison, validationAfter, train }: EpochRecord): number | null {
  return outcome === "baseline" ? ((validationAfter ?? train)?.mean ?? null) : (comparison?.after ?? null);
}

function chart(points: readonly Point[], lastEpoch: number): Html {
  const scores = points.map(({ score }) => score * 100);
  const low = Math.min(80, Math.floor(Math.min(...scores) / 20) * 20);
  const high = Math.max(low + 20, Math.ceil(Math.max(...scores) / 20) * 20);
  const x = (epoch: number): number =>
    Math.round(BOX.left + 16 + ((BOX.right - BOX.left - 16) * epoch) / lastEpoch);
  const y = (score: number): number =>
    Math.round(BOX.bottom - ((BOX.bottom - BOX.top) * (score * 100 - low)) / (high - low));

  const step = high - low > 40 ? 20 : 10;
  const levels = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step).map(
    (level) =>
      html`<path class="grid" d="M${BOX.left} ${y(level / 100)}H${BOX.right}"/><text x="${BOX.left - 8}" y="${y(level / 100) + 4}" text-anchor="end">${level}%</text>`,
  );
  const labels = Array.from({ length: lastEpoch + 1 }, (_, epoch) => epoch)
    .filter((epoch) => epoch % Math.ceil(lastEpoch / MOST_LABELS) === 0)
    .map(
      (epoch) =>
        html`<text x="${x(epoch)}" y="${BOX.height - 12}" text-anchor="middle">${epoch === 0 ? "Start" : `Epoch ${epoch}`}</text>`,
    );
  const steps = points
    .filter(({ kept }) => kept)
    .map(({ epoch, score }, index) =>
      index === 0 ? `M${x(epoch)} ${y(score)}` : `H${x(epoch)}V${y(score)}`,
    );
  const marks = points.map(({ epoch, score, kept }) =>
    kept
      ? html`<circle class="kept" cx="${x(epoch)}" cy="${y(score)}" r="4"/>`
      : html`<path class="rejected" d="M${x(epoch) - 4} ${y(score) - 4}l8 8m0 -8l-8 8"/>`,
  );
  return html`<div class="scroll" role="group" aria-label="Chart" tabindex="0"><svg viewBox="0 0 ${BOX.width} ${BOX.height}" role="img" aria-label="Score by epoch. The table below has the figures.">${levels}${labels}${
    steps.length > 0 && html`<path class="best" d="${steps}H${x(lastEpoch)}"/>`
  }${marks}</svg></div>`;
}

function epochRow(record: EpochRecord): Content[] {
  const { epoch, outcome, comparison } = record;
  return [
    epoch === 0 ? "Start" : `Epoch ${epoch}`,
    outcomeBadge(outcome),
    share(comparison?.before),
    share(scoreOf(record)),
    ...(comparison
      ? [
          signedPoints(comparison.after - comparison.before),
          comparison.fixed,
          comparison.broken,
          comparison.cases,
        ]
      : ["–", "–", "–", "–"]),
  ];
}

export function curveSection(outcome: RunOutcome): Content {
  const { epochs } = outcome;
  const lastEpoch = epochs.at(-1)?.epoch ?? 0;
  if (lastEpoch === 0) return null;
  const points = epochs.flatMap((record) => {
    const score = scoreOf(record);
    return score === null ? [] : [{ epoch: record.epoch, score, kept: record.outcome !== "rejected" }];
  });
  const figures = ["Best before", "Score", "Points", "Fixed", "Broken", "Cases"].map((figure) => ({
    figure,
  }));
  return card("Score by epoch", "The line is the best so far. ● kept, ✕ rejected.", [
    points.length > 0 && chart(points, lastEpoch),
    table("Score by epoch", ["Epoch", "Outcome", ...figures], epochs.map(epochRow)),
    footnote(
      `These are scores on the ${USE_NAMES[gateUse(outcome)]} cases. The gate chose on them, so they run high.`,
    ),
  ]);
}
