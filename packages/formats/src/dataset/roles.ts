import { storable } from "@whetstone/core";

import type { ColumnRole, ReadOptions } from "../dataset-types";
import { findAnswers } from "./answer-roles";
import { findOptions } from "./choices/roles";
import { isProse } from "./expected";
import { CHECK_ROLES, type Column, type Guess, has, isFilled, mostly, overlap, reassign } from "./guess";
import { LOADS_SKILL, variablesIn } from "./layouts/template";
import { chosenRoles } from "./mapping";
import {
  bareName,
  GIVES_AWAY,
  isFileKey,
  isPromptfooCheck,
  isTriggerWord,
  keyOf,
  rankOfKey,
  roleOfKey,
  triggerLabelOf,
} from "./names";
import { speaksOfNeeds } from "./needs";
import { findOtherInput, findPassages, keepAsPart } from "./question-roles";
import { isBad, type Row, type Table } from "./table";
import { textOf } from "./value";
import { graderNamed } from "./wanted";
import { quote, quoteAll, type Warnings } from "./warnings";
import { findWork } from "./work/roles";

const TRIGGER_ROLES: ColumnRole[] = ["id", "input", "should_trigger", "split", "tag", "written_by"];

/** Columns with these names are combined. Other columns of the same role compete for it. */
const COMPANIONS = [
  ["instruction", "input"],
  ["expected", "expectedoutput"],
];

function guessByName(name: string, index: number, chosen: ColumnRole | undefined, table: Table): Guess {
  const key = keyOf(bareName(name));
  const role = chosen ?? table.roles?.get(name) ?? roleOfKey(key) ?? "ignore";
  return { name, key, index, role, mapped: Boolean(chosen) };
}

/** Finds a `grader` column that names another tool's graders instead of Whetstone's. */
function findForeignGraders(columns: Guess[], rows: Row[]): void {
  for (const column of columns.filter(({ role, mapped }) => role === "grader" && !mapped)) {
    if (mostly(rows, column, (cell) => graderNamed(textOf(cell)) === undefined)) column.role = "ignore";
  }
}

/** Task sets often mark their few negative cases, and leave the rest to their checks. */
function onlyMarksExceptions(column: Guess, columns: Guess[], rows: Row[]): boolean {
  const labels = columns.filter(({ role }) => role === "should_trigger");
  const checks = columns.filter(
    ({ role, key }) => CHECK_ROLES.includes(role) && !["category", "label"].includes(key),
  );
  const unlabelled = rows.filter((row) => !labels.some((label) => has(row, label)));
  const values = new Set(
    rows.filter((row) => has(row, column)).map((row) => triggerLabelOf(textOf(row.cells[column.index]))),
  );
  return (
    values.size === 1 &&
    unlabelled.length > 0 &&
    unlabelled.every((row) => checks.some((check) => has(row, check)))
  );
}

/** A task set may have a label column that is empty or nearly so, or its answers under `expect`. */
function findFalseLabels(columns: Guess[], rows: Row[]): void {
  const says = (other: Guess): boolean =>
    (CHECK_ROLES.includes(other.role) || other.role === "should_trigger") && isFilled(rows, other);
  for (const column of columns.filter(({ role, mapped }) => role === "should_trigger" && !mapped)) {
    if (!isFilled(rows, column)) {
      if (columns.some(says)) column.role = "ignore";
    } else if (
      column.key === "expect" &&
      mostly(rows, column, (cell) => triggerLabelOf(textOf(cell)) === null)
    ) {
      const reason =
        "was read as the expected answer. If it says when to trigger, fill it with true or false.";
      reassign(column, "expected", "expect-as-answer", reason);
    } else if (onlyMarksExceptions(column, columns, rows)) {
      const reason =
        "was not used, because it has one value and only in some rows. For a trigger set, fill it in every row.";
      reassign(column, "ignore", "partial-labels", reason);
    }
  }
}

/** Where a grader is named, as in an export, an expected value is what it says it is. */
const namesGrader = (columns: Guess[], options: ReadOptions): boolean =>
  options.grader !== undefined || columns.some(({ role }) => role === "grader");

/** Reads expected answers such as “no_trigger” as trigger labels. */
function findTriggerWords(columns: Guess[], rows: Row[], options: ReadOptions): void {
  if (namesGrader(columns, options) || columns.some(({ role }) => role === "should_trigger")) return;
  for (const column of columns.filter(({ role }) => role === "expected")) {
    const texts = rows.map((row) => textOf(row.cells[column.index]));
    if (texts.some((text) => text.trim() !== "" && triggerLabelOf(text) === null)) continue;
    // “Activate” may be an intent, beside a yes and a no.
    if (!texts.some((text) => isTriggerWord(text) && keyOf(text) !== "activate")) continue;
    const reason =
      "was read as whether the skill should load. If it is the answer, give it the role “expected”.";
    reassign(column, "should_trigger", "expected-as-trigger", reason);
  }
}

const SAYS_WHAT_TO_DO =
  /^\s*(?:(?:the )?(?:agent|answer|assistant|claude|model|response|skill) )?should [^?]+$/i;

/** Reads expected values such as “Should list three options” as expectations, since no answer would contain them. */
function findInstructions(columns: Guess[], rows: Row[], options: ReadOptions): void {
  if (namesGrader(columns, options)) return;
  for (const column of columns.filter(({ key, role }) => key === "expected" && role === "expected")) {
    if (!mostly(rows, column, (cell) => SAYS_WHAT_TO_DO.test(textOf(cell)))) continue;
    const reason =
      "was read as a description of a good answer. If it is text to find in the answer, give it the role “expected”.";
    reassign(column, "expectations", "prose-expected", reason);
  }
}

/** skill-creator's `expected_output` describes a good answer. No answer would contain it. */
function findProse(columns: Guess[], rows: Row[], table: Table, options: ReadOptions): void {
  const skillCreator =
    table.skillCreator || columns.some(({ key }) => ["expectations", "assertions", "files"].includes(key));
  for (const column of columns.filter(({ key, role }) => key === "expectedoutput" && role === "expected")) {
    if (!skillCreator && (options.grader || !mostly(rows, column, isProse))) continue;
    if (mostly(rows, column, (cell) => cell instanceof Map)) continue;
    const reason =
      "was read as a description of a good answer. If it is text to find in the answer, name it “expected”.";
    // skill-creator's own layout is unambiguous, so it needs no warning.
    if (table.skillCreator && !column.mapped) column.role = "expectations";
    else reassign(column, "expectations", "prose-expected", reason);
  }
}

/** A category is only a tag when another column has a check. So is a label, unless that check is terms. */
function findTags(columns: Guess[], rows: Row[]): void {
  for (const key of ["category", "label"]) {
    const roles: ColumnRole[] = key === "category" ? CHECK_ROLES : ["expected", "expectations"];
    for (const column of columns.filter((each) => each.key === key && each.role === "expected")) {
      const rival = columns.find(
        (other) =>
          other.key !== key &&
          roles.includes(other.role) &&
          (overlap(rows, column, other) || (key === "category" && other.role === "expected")),
      );
      if (!rival) continue;
      reassign(
        column,
        "tag",
        "column-as-tag",
        `was read as a tag, because ${quote(rival.name)} says what to check.`,
      );
    }
  }
}

/** When columns fill the same role in one row, keeps the preferred name. Different rows may use different names. */
function settleRivals(columns: Guess[], rows: Row[], role: ColumnRole, isTask: boolean): void {
  const claims = columns
    .filter((column) => column.role === role && column.key !== "expectedsubstrings" && !column.joins)
    .filter((column) => rows.some((row) => has(row, column)))
    .sort((a, b) => Number(b.mapped) - Number(a.mapped) || rankOfKey(a.key) - rankOfKey(b.key));
  const kept: Guess[] = [];
  for (const column of claims) {
    const isCompanion = (other: Guess): boolean =>
      other.key !== column.key &&
      COMPANIONS.some((keys) => keys.includes(other.key) && keys.includes(column.key));
    const rival = column.mapped
      ? undefined
      : kept.find((other) => !isCompanion(other) && overlap(rows, column, other));
    if (rival && isTask && keepAsPart(column, rival, rows)) continue;
    if (rival)
      reassign(column, "ignore", "rival-column", `was not used, because ${quote(rival.name)} has its role.`);
    else kept.push(column);
  }
}

/** Where no prompt shows what is asked, a variable that an assertion uses may well be the answer. */
function withoutAsserted(
  variables: Guess[],
  inputs: Guess[],
  asserts: Guess[],
  rows: Row[],
  table: Table,
): Guess[] {
  if (variables.length === 0) return [];
  const used = new Set<string>();
  for (const row of rows)
    for (const { index } of asserts) for (const name of variablesIn(textOf(row.cells[index]))) used.add(name);
  const asserted = variables.filter(({ name }) => used.has(bareName(name)) && !table.roles?.has(name));
  const rest = variables.filter((column) => !asserted.includes(column));
  const reason =
    "was left out of the input, because an assertion uses it. If the prompt does too, give each of the prompt's variables the role “input”.";
  const bare = rows.filter((row) => ![...rest, ...inputs].some((column) => has(row, column)));
  const hidden = asserted.filter((column) => !bare.some((row) => has(row, column)));
  for (const column of hidden) reassign(column, "ignore", "asserted-variable", reason);
  return variables.filter((column) => !hidden.includes(column));
}

/** promptfoo's variables are the input, whatever their names, and only its assertions check anything. */
function findVariables(columns: Guess[], rows: Row[], table: Table, isTask: boolean): void {
  const asserts = columns.filter(
    (column) => isPromptfooCheck(column.key) && rows.some((row) => has(row, column)),
  );
  const isCsv = columns.some(({ key }) => key !== "assert" && isPromptfooCheck(key));
  const variables = columns.filter(
    ({ name, key, mapped }) =>
      !mapped && (/^(?:vars|inputs)(\.|$)/.test(name) || (isCsv && !key.startsWith("__"))),
  );
  for (const column of asserts.length > 0 ? variables : []) {
    if (column.role === "expected" || column.role === "expectations") column.role = "ignore";
  }
  const inputs = columns.filter(({ role }) => role === "input");
  // A prompt already holds the variables that it needs.
  if (inputs.some(({ key, mapped }) => key === "prompt" || mapped)) return;
  const unclaimed = variables.filter(
    ({ role }) => role === "ignore" || (role === "context" && inputs.length === 0),
  );
  const asking = unclaimed.filter(
    (column) =>
      !GIVES_AWAY.test(column.key) &&
      !(isFileKey(column.key) && inputs.length > 0) &&
      !mostly(rows, column, (cell) => LOADS_SKILL.test(textOf(cell))),
  );
  const candidates = asking.length > 0 || inputs.length > 0 ? asking : unclaimed;
  const reason =
    "is a variable of the tests, and is sent before the input. To leave it out, give it the role “ignore”.";
  for (const column of withoutAsserted(candidates, inputs, asserts, rows, table)) {
    if (inputs.length > 0) reassign(column, "passage", "variable-sent", reason);
    else Object.assign(column, { role: "input", joins: true });
  }
  for (const column of variables) column.joins ||= isTask && column.role === "input";
}

/** promptfoo's `threshold` stands beside its assertions. Elsewhere the name could mean anything. */
function findThreshold(columns: Guess[]): void {
  if (!columns.some(({ name }) => name === "assert" || name === "assertions")) return;
  for (const column of columns) if (column.name === "threshold" && !column.mapped) column.role = "threshold";
}

/** Each column's role: the person's choice, or else a guess from its name, its neighbours and its cells. */
export function assignRoles(table: Table, options: ReadOptions, warnings: Warnings): Column[] {
  const mapping = chosenRoles(table.columns, options);
  const absent = [...mapping.keys()].filter((name) => !table.columns.includes(name)).map(storable);
  if (absent.length > 0) {
    warnings.add({
      code: "absent-columns",
      message: `Mapped columns that the file lacks: ${quoteAll(absent)}.`,
    });
  }
  const rows = table.rows.filter((row): row is Row => !isBad(row));
  const guesses = table.columns.map((name, index) => guessByName(name, index, mapping.get(name), table));
  findForeignGraders(guesses, rows);
  findFalseLabels(guesses, rows);
  findTriggerWords(guesses, rows, options);
  findInstructions(guesses, rows, options);
  findProse(guesses, rows, table, options);
  const isTrigger = guesses.some(({ role }) => role === "should_trigger");
  // In promptfoo's tests, only the prompt and the variables are sent, and only the assertions check anything.
  const isPlainTask = !isTrigger && !guesses.some(({ key }) => isPromptfooCheck(key));
  if (isPlainTask) findOptions(guesses, rows, warnings);
  findVariables(guesses, rows, table, !isTrigger);
  if (!isTrigger) findWork(guesses, rows, table);
  findOtherInput(guesses, rows);
  if (isPlainTask) findAnswers(guesses, rows);
  findTags(guesses, rows);
  findThreshold(guesses);
  for (const role of ["id", "input", "expected", "should_trigger", "split"] as const)
    settleRivals(guesses, rows, role, !isTrigger);
  if (isPlainTask) findPassages(guesses, rows, ({ name }) => table.roles?.has(name) ?? false);

  const unused: string[] = [];
  const columns = guesses.map((guess): Column => {
    const { name, key, index, why, mapped } = guess;
    const role = isTrigger && !TRIGGER_ROLES.includes(guess.role) ? "ignore" : guess.role;
    const asked = (mapped || table.roles?.has(name)) && role === guess.role;
    if (why && role === guess.role) warnings.add(why);
    else if (role === "ignore" && !asked && !speaksOfNeeds(key) && isFilled(rows, guess)) unused.push(name);
    return { name, key, index, role };
  });
  const advice = isTrigger
    ? "A trigger set has no use for them."
    : "If the model needs one to answer, give it the role “passage”.";
  if (unused.length > 0)
    warnings.add({ code: "unused-columns", message: `Columns not used: ${quoteAll(unused)}. ${advice}` });
  return columns;
}
