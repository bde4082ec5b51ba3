import type { DiffRow } from "./diff-rows";

const CONTEXT_LINES = 3;

export type Section = { start: number; folded: boolean; rows: DiffRow[] };

/** Divides rows into the changes with the lines around them, and the unchanged stretches between. */
export function fold(rows: DiffRow[]): Section[] {
  const sections: Section[] = [];
  for (const [index, row] of rows.entries()) {
    const around = rows.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
    const folded = !around.some((near) => near.changed);
    const last = sections.at(-1);
    if (last?.folded === folded) last.rows.push(row);
    else sections.push({ start: index, folded, rows: [row] });
  }
  // A note that a line is left out would take as much room as the line.
  return sections.map((section) => (section.rows.length === 1 ? { ...section, folded: false } : section));
}
