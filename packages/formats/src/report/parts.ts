import type { Tone } from "@whetstone/core/result";
import { counted, percent } from "@whetstone/core/wording";

import { type Content, type Html, html } from "./html";

const MARKS: Record<Tone, string> = { good: "✓", bad: "✕", warn: "!", neutral: "○", accent: "○" };

/** A colour always comes with a shape and a word. */
export function badge(tone: Tone, word: string): Html {
  return html`<span class="badge ${tone}"><span aria-hidden="true">${MARKS[tone]}</span> ${word}</span>`;
}

export function card(title: string, about: Content, body: Content): Html {
  return html`<section class="card"><header><h2>${title}</h2><p>${about}</p></header>${body}</section>`;
}

export function footnote(text: Content): Html {
  return html`<p class="footnote">${text}</p>`;
}

/** A column's heading. A column of figures is aligned to the right. */
export type Column = string | { figure: Content };

/** The first cell of each row is that row's header. */
export function table(
  label: string,
  columns: readonly Column[],
  rows: readonly (readonly Content[])[],
): Html {
  const align = (index: number): string => (typeof columns[index] === "string" ? "words" : "figure");
  const head = columns.map(
    (column, index) =>
      html`<th scope="col" class="${align(index)}">${typeof column === "string" ? column : column.figure}</th>`,
  );
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row" class="words">${name}</th>${cells.map(
        (cell, index) => html`<td class="${align(index + 1)}">${cell}</td>`,
      )}</tr>\n`,
  );
  return html`<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function share(value: number | null | undefined): string {
  return value === null || value === undefined ? "–" : percent(value);
}

/** Says how much of a list is shown, when it is not all. */
export function showing(shown: number, all: number, one: string, many?: string): string | false {
  return shown < all && `Showing ${shown.toLocaleString("en-US")} of ${counted(all, one, many)}.`;
}
