export const code = (text: string): string => `\`${text}\``;

/** Joins the items as in "a, b or c". */
export const anyOf = (items: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

/** Joins the items as in "a, b and c". */
export const allOf = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

/** A table of the rows, whose keys are its headings. A column that is empty in every row is left out. */
export function table(rows: Record<string, string>[]): string {
  const headings = Object.keys(rows[0] ?? {}).filter((heading) => rows.some((row) => row[heading]));
  if (headings.length === 0) return "";
  const cells = rows.map((row) => headings.map((heading) => row[heading]?.replaceAll("|", "\\|")));
  return [headings, headings.map(() => "-"), ...cells].map((line) => `| ${line.join(" | ")} |`).join("\n");
}
