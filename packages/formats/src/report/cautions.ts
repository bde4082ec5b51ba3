import { findingsOf } from "@whetstone/core";
import { describeCautions } from "@whetstone/core/changes";
import { describeRemoved } from "@whetstone/core/result";

import { cautionsIn } from "../results/cautions";
import type { RunOutcome } from "../results/outcome";
import { type Content, html } from "./html";
import { card } from "./parts";

export function cautionsSection(outcome: RunOutcome): Content {
  const cautions = cautionsIn(outcome);
  const removed = describeRemoved(findingsOf(outcome.state));
  const notes = [...(removed ? [removed] : []), ...(cautions ? describeCautions(cautions) : [])].map(
    ({ headline, items }) =>
      html`<div class="block"><h3>${headline}</h3>${items.map((item) => html`<p class="text">${item}</p>`)}</div>`,
  );
  return notes.length > 0 && card("Read before you use it", null, notes);
}
