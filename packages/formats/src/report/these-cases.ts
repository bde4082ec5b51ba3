import { excerpt, type GridRow } from "@whetstone/core";
import { describeOnTheseCases, describeTries } from "@whetstone/core/wording";

import { GRID_KEY, marksOf } from "../results/grid-text";
import type { RunOutcome } from "../results/outcome";
import { gridIn } from "../results/these-cases";
import { type Content, html } from "./html";
import { badge, card, footnote, showing, table } from "./parts";

const MOST_ROWS = 60;
const QUOTE_CHARS = 200;

function rowsOf({ id, input, before, after, change, flaky, checks }: GridRow): Content[][] {
  const marks = (side: GridRow["before"]): Content => html`<span class="mono">${marksOf(side)}</span>`;
  const notes = [
    change && badge(change === "broken" ? "bad" : "good", change === "broken" ? "Broken" : "Fixed"),
    " ",
    flaky && badge("warn", "Flaky"),
  ];
  const listed = checks.length > 1 || checks.some(({ showsNothing }) => showsNothing) ? checks : [];
  return [
    [
      html`<div class="prose">${excerpt(input, QUOTE_CHARS)}<div class="took">${id}</div></div>`,
      marks(before),
      marks(after),
      notes,
    ],
    ...listed.map((check) => [
      html`<div class="prose took">${excerpt(check.name, QUOTE_CHARS)}</div>`,
      describeTries(check.before),
      describeTries(check.after),
      check.showsNothing &&
        html`<span class="took">It passes without the skill too, so it shows nothing about it.</span>`,
    ]),
  ];
}

export function theseCasesSection(outcome: RunOutcome): Content {
  const { onTheseCases: result, config } = outcome.state;
  if (!result) return null;
  const { headline, detail } = describeOnTheseCases(result);
  const rows = gridIn(outcome);
  const shown = rows.slice(0, MOST_ROWS);
  const columns = ["Case", config.baseline === "no-skill" ? "No skill" : "Baseline", "Skill", "Note"];
  return card(headline, detail, [
    table("Tries of each case", columns, shown.flatMap(rowsOf)),
    footnote([GRID_KEY, " ", showing(shown.length, rows.length, "case")]),
  ]);
}
