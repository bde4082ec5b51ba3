import { charCount, type DocumentName, excerpt } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";

import { type DiffRow, diffRows, type Span } from "../diff/diff-rows";
import { fold } from "../diff/fold";
import type { RunOutcome } from "../results/outcome";
import { changedFilesOf } from "../skill/edited-files";
import { type Content, type Html, html } from "./html";
import { card, footnote, showing } from "./parts";

const MOST_LINES = 2000;
const EDIT_CHARS = 1500;

const TITLES: Record<DocumentName, string> = {
  description: "Description",
  skill: "Skill",
  guidance: "Guidance",
};

function marked({ change, text }: Span): Content {
  if (change === "same") return text;
  return change === "added" ? html`<ins>${text}</ins>` : html`<del>${text}</del>`;
}

/** A diff of two short texts, with no line numbers. */
export function inlineDiff(before: string, after: string): Html {
  const rows = diffRows(excerpt(before, EDIT_CHARS), excerpt(after, EDIT_CHARS));
  return html`<p class="text">${rows.map(({ spans }, index) => [index > 0 && "\n", spans.map(marked)])}</p>`;
}

function line({ before, after, spans }: DiffRow): Html {
  return html`<span class="number">${before}</span><span class="number">${after}</span><span class="text">${spans.map(marked)}</span>\n`;
}

function documentDiff(title: string, before: string, after: string): Content {
  const lines = fold(diffRows(before, after)).flatMap(({ folded, rows }) =>
    folded ? [html`<span class="gap">${counted(rows.length, "unchanged line")}</span>`] : rows.map(line),
  );
  const length = `${charCount(before).toLocaleString("en-US")} → ${counted(charCount(after), "character")}`;
  const cut = showing(MOST_LINES, lines.length, "line");
  return [
    html`<div class="block"><h3>${title} <span class="quiet">${length}</span></h3><div class="diff mono">${lines.slice(0, MOST_LINES)}</div></div>`,
    cut && footnote(`${cut} The run's JSON has the whole text.`),
  ];
}

export function changesSection({ state: { config, original, best } }: RunOutcome): Content {
  if (best.hash === original.hash) {
    const { description } = original.documents;
    const length = counted(charCount(description), "character");
    return (
      config.kind === "trigger" && card("Description", length, html`<p class="block text">${description}</p>`)
    );
  }
  const diffs = (["description", "skill", "guidance"] as const).map((name) => {
    const [before, after] = [original.documents[name] ?? "", best.documents[name] ?? ""];
    return before !== after && documentDiff(TITLES[name], before, after);
  });
  const files = changedFilesOf(best).map(({ path, before, after }) =>
    documentDiff(before === null ? `${path} (new)` : path, before ?? "", after),
  );
  return card("Changes", "From the original to the best version", [diffs, files]);
}
