import type { GraderName, TaskCase } from "@whetstone/core";
import type { BadRow } from "../dataset-types";
import { AssertionReader } from "./assertions/assertions";
import { blamesChecks, buildChecks } from "./checks";
import { settleDecimalCommas } from "./decimal-commas";
import { commonestGrader } from "./describe";
import { type Draft, readDrafts, sharedParts } from "./drafts";
import { chooseGrader, namedGrader } from "./graders";
import { NEEDS_FILES } from "./input";
import { booleanOf } from "./names";
import type { RowReader } from "./row-reader";
import type { Row, Table } from "./table";
import { readWanted } from "./wanted";
import type { Warnings } from "./warnings";

type TaskReading = {
  kind: "task";
  cases: TaskCase[];
  drafts: Draft[];
  badRows: BadRow[];
  grader: GraderName | null;
};

const AMONG_NUMBERS = {
  code: "text-among-numbers",
  message:
    "Most expected values are numbers, but this one is graded as text. If it is a number, write it as 1200 or -2.5.",
};

const NUMBER_AS_LABEL = {
  code: "number-as-label",
  message:
    "The number is graded as a label, because the set also has words. If it is a quantity, choose the number grader.",
};

const FILE_KEYS = ["files", "attachments", "inputfiles"];

/** The row's own word that it cannot be run. */
function ownReason(row: Row, reader: RowReader, hasChecks: boolean): string | undefined {
  const text = reader.text(row, "unsupported");
  // An export's reason stays in its cell when a person fills in the check that was missing.
  const marked = text === "" || (hasChecks && blamesChecks(text)) ? false : booleanOf(text);
  if (marked !== false) return marked ? "Its file marks it as unsupported." : text;
  const attaches = reader
    .cells(row, "ignore")
    .some(([{ key }, cell]) => FILE_KEYS.includes(key) && cell !== "[]");
  return attaches ? NEEDS_FILES : undefined;
}

export function readTaskCases(
  table: Table,
  reader: RowReader,
  chosen: GraderName | undefined,
  warnings: Warnings,
): TaskReading {
  const assertions = new AssertionReader(reader);
  const { drafts, badRows } = readDrafts(table, reader, warnings, (row) => ({
    wanted: readWanted(row, reader, assertions),
  }));
  const numeric = drafts.filter(({ wanted }) => (wanted.grader ?? "number") === "number");
  settleDecimalCommas(numeric, table.separator ?? null, warnings);
  const values = drafts.flatMap(({ wanted }) => (wanted.values.length === 1 ? wanted.values : []));
  const byShape = chooseGrader(values, chosen);
  const isNumber = (value: string[]): boolean => namedGrader("number")(value) !== null;
  const mostlyNumbers = !chosen && values.filter(isNumber).length * 2 > values.length;
  const graders: (GraderName | null)[] = [];

  const cases = drafts.map((draft): TaskCase => {
    const { row, id, input, context, wanted } = draft;
    const built = buildChecks(wanted, {
      choose: wanted.grader && !chosen ? namedGrader(wanted.grader) : byShape,
      problemOf: (check) => assertions.problemOf(check),
      warn: (notice) => reader.warn(notice, row),
    });
    graders.push(built.grader);
    if (mostlyNumbers && !wanted.grader && wanted.values.length === 1) {
      if (built.grader === "terms") reader.warn(AMONG_NUMBERS, row);
      if (built.grader === "label" && wanted.values.every(isNumber)) reader.warn(NUMBER_AS_LABEL, row);
    }

    const testCase: TaskCase = { id, input, checks: built.checks, ...sharedParts(draft, reader) };
    const label = built.checks.find((check) => check.grader === "label")?.oneOf[0];
    const [observed, desired] = [reader.text(row, "observed_failure"), reader.text(row, "desired_behavior")];
    const unsupported =
      ownReason(row, reader, built.checks.length > 0) ?? draft.unsupported ?? built.unsupported;
    if (context) testCase.context = context;
    if (label) testCase.label = label;
    if (observed) testCase.observedFailure = observed;
    if (desired) testCase.desiredBehavior = desired;
    if (unsupported) testCase.unsupported = unsupported;
    return testCase;
  });
  return { kind: "task", cases, drafts, badRows, grader: commonestGrader(graders) };
}
