import { type AppliedEdit, type Attempt, type EpochRecord, excerpt, groupBy } from "@whetstone/core";
import { attemptOutcome, describeSearch, nameSearch, shownOutcome } from "@whetstone/core/result";
import { counted } from "@whetstone/core/wording";

import type { RunOutcome } from "../results/outcome";
import { inlineDiff } from "./changes";
import { outcomeBadge, rulesBadge } from "./curve";
import { type Content, type Html, html } from "./html";
import { card, showing } from "./parts";

const MOST_EDITS = 10;
const QUOTE_CHARS = 600;
const HASH_CHARS = 8;

function fact(name: string, text: string | undefined): Content {
  return Boolean(text) && html`<p><span class="quiet">${name}</span> ${excerpt(text ?? "", QUOTE_CHARS)}</p>`;
}

function editView({ op, target, file, line, find, text, reason }: AppliedEdit): Html {
  const where = target === "description" ? "Description" : `Line ${line} of ${file ?? `the ${target}`}`;
  return html`<p class="quiet">${where}${reason && `: ${excerpt(reason, QUOTE_CHARS)}`}</p>${inlineDiff(
    op === "add" ? "" : find,
    op === "delete" ? "" : text,
  )}`;
}

function attemptView(attempt: Attempt): Html {
  const { number, parent, parentHash, origin, kept, reason, edits } = attempt;
  const cut = showing(MOST_EDITS, edits.length, "edit");
  const views = [edits.slice(0, MOST_EDITS).map(editView), cut && html`<p class="quiet">${cut}</p>`];
  const from = parent === 0 ? "the original" : `candidate ${parent}`;
  return html`<div class="candidate">
<div class="line"><h4>Candidate ${number}${origin && `: ${origin.title}`}</h4>${outcomeBadge(attemptOutcome(attempt))}</div>
<p class="quiet">${origin && `${origin.mutation}, ${origin.kind}, ${origin.surface}. `}From ${from}, <span class="mono">${parentHash.slice(0, HASH_CHARS)}</span></p>
${fact("Weakness", origin?.weakness)}${fact(kept ? "Why kept" : attempt.notShown ? "Why not kept" : "Why rejected", reason)}${
  origin ? html`<details><summary>${counted(edits.length, "edit")}</summary>${views}</details>` : views
}</div>`;
}

function epochView(record: EpochRecord): Html {
  const { epoch, note, rationale, attempts, errors, skipped } = record;
  const isTold = (text: string): boolean =>
    attempts.some(({ reason, edits }) => reason === text || edits.some((edit) => edit.reason === text));
  const cut = showing(MOST_EDITS, skipped.length, "skipped edit");
  return html`<div class="block"><div class="line"><h3>Epoch ${epoch}</h3>${outcomeBadge(shownOutcome(record))}${rulesBadge(record)}<p>${!isTold(note) && note}</p></div>${[
    !isTold(rationale) && fact("Rationale", rationale),
    errors.map(({ attempt, message }) => fact(`Optimizer, try ${attempt}`, message)),
    attempts.length > 0 && html`<div class="candidates">${attempts.map(attemptView)}</div>`,
    skipped
      .slice(0, MOST_EDITS)
      .map(({ edit, why }) =>
        fact("Skipped", `${edit.file ? `In ${edit.file}: ` : ""}${why} “${edit.text || edit.find}”`),
      ),
    cut && html`<p class="quiet">${cut}</p>`,
  ]}</div>\n`;
}

export function epochsSection({ epochs }: RunOutcome): Content {
  const records = epochs.filter(({ outcome }) => outcome !== "baseline");
  return [...groupBy(records, ({ search }) => search)].map(([search, own]) =>
    search === undefined
      ? card("Epochs", "What was tried, and why it was kept or not", own.map(epochView))
      : card(nameSearch(search), describeSearch(search), own.map(epochView)),
  );
}
