import { gateUse, LABELS, resultOf } from "@whetstone/core/result";
import { counted, signedPoints } from "@whetstone/core/wording";

import { factsOf } from "../results/facts";
import type { RunOutcome } from "../results/outcome";
import { pairedResult } from "../results/scores";
import { type Content, type Html, html } from "./html";
import { badge, footnote, share } from "./parts";

export function isGoing({ state, halt }: RunOutcome): boolean {
  return halt === null && state.phase !== "done";
}

function figure(name: string, value: string, about: string): Html {
  return html`<div><dt>${name}</dt><dd><b>${value}</b> <span class="quiet">${about}</span></dd></div>`;
}

/** The run page draws these as plots. The report has no script, so it gives them as figures. */
function scoreFigures(outcome: RunOutcome): Content[] {
  const {
    state: { paired, original, best },
    openings,
  } = outcome;
  if (paired) {
    const { mean, low, high } = paired.gain;
    return [
      figure("Gain in points", signedPoints(mean), `${signedPoints(low)} to ${signedPoints(high)}`),
      Boolean(openings) &&
        figure(
          paired.folds ? "Verdicts on these cases" : "Sealed cases opened",
          String(openings),
          "in this workspace",
        ),
    ];
  }
  const split = gateUse(outcome);
  const both = pairedResult(outcome);
  if (!both) return [];
  return [
    figure(`Original on ${split}`, share(both.before), counted(both.cases, "case")),
    best.hash !== original.hash &&
      figure(`Best on ${split}`, share(both.after), "optimistic: the edits were chosen on these cases"),
  ];
}

export function resultSection(outcome: RunOutcome): Html {
  const { plan, agreement } = outcome;
  const result = resultOf(factsOf(outcome));
  const { tone, word } = LABELS[result.label];
  const figures = [
    scoreFigures(outcome),
    result.figures.map(({ name, value, note }) => figure(name, value, note)),
    agreement &&
      agreement.marked > 0 &&
      figure(
        "People agreed with the judge",
        String(agreement.right),
        `of ${counted(agreement.marked, "marked decision")}`,
      ),
  ];
  return html`<section class="card">
<div class="block"><p>${badge(tone, word)}</p><h2 class="headline">${result.headline}</h2><p>${result.detail || "The results so far are below."}</p></div>
<dl class="figures">${figures}</dl>${plan.warnings.map(footnote)}</section>`;
}
