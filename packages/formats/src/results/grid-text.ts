import { excerpt, type GridRow } from "@whetstone/core";
import { counted, describeTries } from "@whetstone/core/wording";

const ID_CHARS = 32;
const NAME_CHARS = 70;
/** With several models, a row of marks would not fit on a line. */
const MOST_MARKS = 12;

/** A dataset or a model wrote this text, and it must not be able to move a terminal's cursor or start a line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, " ");

const markOf = (score: number | null): string =>
  score === null ? "?" : score === 1 ? "✓" : score === 0 ? "✗" : "~";

/** A mark for each try, with a gap between the two rounds. */
export function marksOf({ first, second }: GridRow["before"]): string {
  const all = [...first, ...second];
  if (all.length <= MOST_MARKS)
    return [first, second]
      .map((round) => round.map(markOf).join(""))
      .join(" ")
      .trim();
  return describeTries({
    passed: all.filter((score) => score === 1).length,
    tried: all.filter((score) => score !== null).length,
  });
}

export const GRID_KEY =
  "✓ passed, ~ passed in part, ✗ failed, ? unjudged. The tries after a gap are the second round's.";

/** The checks that explain a row: those of a changed case that went differently, if it has several. */
export const tellingChecks = ({ change, checks }: GridRow): GridRow["checks"] =>
  change && checks.length > 1
    ? checks.filter(({ before, after }) => before.passed * after.tried !== after.passed * before.tried)
    : [];

/** A grid as lines of plain text, for a terminal. `names` head the two versions' columns. */
export function gridLines(
  rows: readonly GridRow[],
  names: readonly [before: string, after: string],
  most: number,
): string[] {
  const shown = rows.slice(0, most);
  const cells = shown.map((row) => [
    printable(excerpt(row.id, ID_CHARS)),
    marksOf(row.before),
    marksOf(row.after),
    [row.change ?? [], row.flaky ? "flaky" : []].flat().join(", "),
  ]);
  const table = [["Case", ...names, ""], ...cells];
  const widths = [0, 1, 2].map((column) => Math.max(...table.map((line) => line[column]?.length ?? 0)));
  const [head = "", ...lines] = table.map((line) =>
    line
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  const detailed = shown.flatMap((row, index) => [
    lines[index] ?? "",
    ...tellingChecks(row).map(
      ({ name, before, after }) =>
        `  ${printable(excerpt(name, NAME_CHARS))}: passed ${describeTries(before)}, now ${describeTries(after)}`,
    ),
  ]);
  return [
    head,
    ...detailed,
    ...(rows.length > most ? [`and ${counted(rows.length - most, "more case")}`] : []),
  ];
}
