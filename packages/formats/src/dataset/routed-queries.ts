import type { BadRow } from "../dataset-types";
import type { FileTree } from "./around/tree";
import { bareName, keyOf, keywordOf, rankOfKey, roleOfKey } from "./names";
import { readTable } from "./read-table";
import { referencesOf } from "./references";
import { isBad } from "./table";
import { isBlank, isNested, itemsOf, textOf } from "./value";
import { Warnings } from "./warnings";

/** A query, and the skills that should load for it. `skills` is null when the cell is empty, and [] when it says "none". */
export type RoutedQuery = { line: number; input: string; skills: string[] | null };

const NO_SKILL = ["none", "null", "no skill", "neither", "n/a", "-"];
const SAYS_MORE = ["should_trigger", "expected", "expectations", "required_terms", "forbidden_terms"];

/** Whether the start of a text file has the column's name. It is much quicker than reading the file as a dataset. */
export function mayNameSkills(start: Uint8Array): boolean {
  // Without its zero bytes, a name in UTF-16 reads as it does in UTF-8.
  return /expected[\s_-]?skill/i.test(new TextDecoder().decode(start).replaceAll("\0", ""));
}

/**
 * Reads a dataset with the columns `query` and `expected_skill`. Null for one that lacks either.
 * `isSuite` says that it also has checks or trigger labels.
 */
export function readRoutedQueries(
  bytes: Uint8Array,
  tree?: FileTree,
): { queries: RoutedQuery[]; badRows: BadRow[]; isSuite: boolean } | null {
  const warnings = new Warnings();
  const { table } = readTable(bytes, {}, warnings, referencesOf(tree, warnings));
  const keys = table.columns.map((name) => keyOf(bareName(name)));
  const [inputKey] = keys
    .filter((key) => roleOfKey(key) === "input")
    .sort((a, b) => rankOfKey(a) - rankOfKey(b));
  const isSuite = keys.some(
    (key) => !["category", "label"].includes(key) && SAYS_MORE.includes(roleOfKey(key) ?? ""),
  );
  // In a task, a list of skills names those that the work uses along the way.
  const skillAt = keys.findIndex((key) => key === "expectedskill" || (key === "expectedskills" && !isSuite));
  if (inputKey === undefined || skillAt < 0) return null;
  const inputAt = keys.indexOf(keys.includes("query") ? "query" : inputKey);

  const queries: RoutedQuery[] = [];
  const badRows = table.rows.filter(isBad);
  for (const row of table.rows) {
    if (isBad(row)) continue;
    const { line, cells } = row;
    const [query = null, expected = null] = [cells[inputAt], cells[skillAt]];
    if (isBlank(query) || isNested(query))
      badRows.push({ line, cause: "The row has no query. Give it one, as text." });
    else if (itemsOf(expected).some(isNested))
      badRows.push({ line, cause: "“expected_skill” holds an object. Give a skill's name, or “none”." });
    else {
      const names = itemsOf(expected).flatMap((item) => textOf(item).split(/[,;|]/));
      const skills = names
        .map((name) => name.trim())
        .filter((name) => name && !NO_SKILL.includes(keywordOf(name)));
      queries.push({ line, input: textOf(query).trim(), skills: isBlank(expected) ? null : skills });
    }
  }
  return { queries, badRows, isSuite };
}
