import { expectedNumber, InputError } from "@whetstone/core";
import { COLUMN_ROLES, type ColumnRole, type ReadOptions } from "../dataset-types";
import { booleanOf, isPromptfooCheck, keyOf, rankOfKey, roleOfKey } from "./names";
import { isBad, type Row, type Table } from "./table";
import { isBlank, textOf } from "./value";
import { type Notice, quote, quoteAll, type Warnings } from "./warnings";

export type Column = { name: string; key: string; index: number; role: ColumnRole };

/** `why` explains a role that the name alone would not give. */
type Guess = Column & { why?: Notice };

const CHECK_ROLES: ColumnRole[] = ["expected", "required_terms", "forbidden_terms", "expectations"];

/** Names that add to each other. Other names of one role compete for it. */
const COMPANIONS = [
  ["instruction", "input"],
  ["expected", "expectedoutput"],
];

const has = (row: Row, { index }: Column): boolean => !isBlank(row.cells[index]);

function mostly(rows: Row[], column: Column, test: (text: string) => boolean): boolean {
  const texts = rows.flatMap((row) => (has(row, column) ? [row.cells[column.index]] : []));
  return texts.filter((cell) => !Array.isArray(cell) && test(textOf(cell))).length * 2 > texts.length;
}

function reassign(column: Guess, role: ColumnRole, code: string, reason: string): void {
  column.role = role;
  column.why = { code, message: `The column ${quote(column.name)} ${reason}` };
}

function guessByName(name: string, index: number, rows: Row[]): Guess {
  // A CSV's second "must_include" is named "must_include (2)".
  const key = keyOf(name.replace(/^vars\.| \(\d+\)$/g, ""));
  const column: Guess = { name, key, index, role: roleOfKey(key) ?? "ignore" };
  if (key === "expect" && !mostly(rows, column, (text) => booleanOf(text) !== null)) column.role = "expected";
  return column;
}

/** skill-creator's `expected_output` describes a good answer. No answer would contain it. */
function findProse(columns: Guess[], rows: Row[], table: Table, options: ReadOptions): void {
  const isSentence = (text: string): boolean =>
    (text.length > 80 || text.trim().split(/\s+/).length >= 8) && expectedNumber(text) === null;
  const skillCreator =
    table.skillCreator || columns.some(({ key }) => ["expectations", "assertions", "files"].includes(key));
  for (const column of columns.filter(({ key }) => key === "expectedoutput")) {
    if (!skillCreator && (options.grader || !mostly(rows, column, isSentence))) continue;
    const reason =
      "was read as a description of a good answer. If it is text to find in the answer, name it “expected”.";
    reassign(column, "expectations", "prose-expected", reason);
  }
}

/** Beside a real check, a label or a category only files the case. */
function findTags(columns: Guess[], rows: Row[]): void {
  for (const key of ["category", "label"]) {
    const checks = columns.filter((other) => other.key !== key && CHECK_ROLES.includes(other.role));
    const rival = checks.find(
      (other) =>
        (key === "category" || other.role !== "forbidden_terms") && rows.some((row) => has(row, other)),
    );
    if (!rival) continue;
    for (const column of columns.filter((candidate) => candidate.key === key)) {
      reassign(
        column,
        "tag",
        "column-as-tag",
        `was read as a tag, because ${quote(rival.name)} says what to check.`,
      );
    }
  }
}

/** Of columns that fill one role in the same row, keeps the most telling. Rows may each use another name. */
function settleRivals(columns: Guess[], rows: Row[], role: ColumnRole): void {
  const claims = columns.filter((column) => column.role === role && column.key !== "expectedsubstrings");
  const kept: Guess[] = [];
  for (const column of claims.sort((a, b) => rankOfKey(a.key) - rankOfKey(b.key))) {
    const rival = kept.find(
      (other) =>
        !COMPANIONS.some(([first, second]) => other.key === first && column.key === second) &&
        rows.some((row) => has(row, other) && has(row, column)),
    );
    if (rival)
      reassign(column, "ignore", "rival-column", `was not used, because ${quote(rival.name)} has its role.`);
    else kept.push(column);
  }
}

/** promptfoo's variables are the input, whatever their names. */
function findVariables(columns: Guess[]): void {
  if (columns.some(({ role }) => role === "input")) return;
  const isCsv = columns.some(({ key }) => key !== "assert" && isPromptfooCheck(key));
  for (const column of columns.filter(({ role }) => role === "ignore")) {
    if (/^vars(\.|$)/.test(column.name) || (isCsv && !column.key.startsWith("__"))) column.role = "input";
  }
}

function checkMapping(mapping: Map<string, ColumnRole>, names: string[]): void {
  for (const [name, role] of mapping) {
    if (!names.includes(name))
      throw new InputError(`There is no column ${quote(name)}. Choose from ${quoteAll(names)}.`);
    if (!COLUMN_ROLES.includes(role))
      throw new InputError(`Give ${quote(name)} one of: ${COLUMN_ROLES.join(", ")}.`);
  }
}

/** Each column's role: the person's choice, or else a guess from its name, its neighbours and its cells. */
export function assignRoles(table: Table, options: ReadOptions, warnings: Warnings): Column[] {
  const mapping = new Map(Object.entries(options.mapping ?? {}));
  checkMapping(mapping, table.columns);
  const rows = table.rows.filter((row): row is Row => !isBad(row));
  const guesses = table.columns.map((name, index) => guessByName(name, index, rows));
  findProse(guesses, rows, table, options);
  findTags(guesses, rows);
  for (const role of ["id", "input", "expected", "should_trigger", "split"] as const)
    settleRivals(guesses, rows, role);
  findVariables(guesses);

  const roleOf = ({ name, role }: Column): ColumnRole => mapping.get(name) ?? role;
  const labelled = (column: Column): boolean => roleOf(column) === "should_trigger";
  const isTrigger = guesses.some(labelled);
  const usable = (role: ColumnRole): boolean =>
    !isTrigger || ["id", "input", "should_trigger", "split"].includes(role);
  const unused: string[] = [];
  const columns = guesses.map(({ why, ...column }): Column => {
    const role = usable(roleOf(column)) ? roleOf(column) : "ignore";
    if (why && role === column.role) warnings.add(why);
    else if (role === "ignore" && rows.some((row) => has(row, column))) unused.push(column.name);
    return { ...column, role };
  });
  if (unused.length > 0)
    warnings.add({ code: "unused-columns", message: `Columns not used: ${quoteAll(unused)}.` });
  return columns;
}
