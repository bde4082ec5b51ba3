import type { GraderName, TaskCase } from "@whetstone/core";
import type { BadRow } from "../dataset-types";
import { buildChecks } from "./checks";
import { settleDecimalCommas } from "./decimal-commas";
import { type Draft, readDrafts } from "./drafts";
import { chooseGrader } from "./graders";
import { NEEDS_FILES } from "./input";
import { warnOfRepeats } from "./repeats";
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

function needsFiles(row: Row, reader: RowReader): boolean {
  return reader
    .cells(row, "ignore")
    .some(([{ key }, cell]) => ["files", "attachments"].includes(key) && cell !== "[]");
}

export function readTaskCases(
  table: Table,
  reader: RowReader,
  chosen: GraderName | undefined,
  warnings: Warnings,
): TaskReading {
  const { drafts, badRows } = readDrafts(table, reader, warnings, (row) => ({
    wanted: readWanted(row, reader),
  }));
  settleDecimalCommas(drafts, table.separator, warnings);
  const values = drafts.flatMap(({ wanted }) => (wanted.values.length === 1 ? wanted.values : []));
  const choose = chooseGrader(values, chosen);
  const uses = new Map<GraderName, number>();
  const isNumber = (value: string[]): boolean => choose(value)?.grader === "number";
  const mostlyNumbers = !chosen && values.filter(isNumber).length * 2 > values.length;

  const cases = drafts.map((draft): TaskCase => {
    const { row, id, input, context, split, wanted } = draft;
    const built = buildChecks(wanted, choose, (notice) => reader.warn(notice, row));
    if (built.grader) uses.set(built.grader, (uses.get(built.grader) ?? 0) + 1);
    if (mostlyNumbers && built.grader === "terms" && wanted.values.length === 1)
      reader.warn(AMONG_NUMBERS, row);
    const unsupported = draft.unsupported ?? (needsFiles(row, reader) ? NEEDS_FILES : built.unsupported);
    if (unsupported)
      reader.warn(
        { code: "unsupported", message: `The case is kept, but left out of runs. ${unsupported}` },
        row,
      );

    const testCase: TaskCase = { id, input, checks: built.checks };
    const tags = reader.terms(row, "tag");
    const [observed, desired] = [reader.text(row, "observed_failure"), reader.text(row, "desired_behavior")];
    if (context) testCase.context = context;
    if (built.label) testCase.label = built.label;
    if (split) testCase.split = split;
    if (tags.length > 0) testCase.tags = tags;
    if (observed) testCase.observedFailure = observed;
    if (desired) testCase.desiredBehavior = desired;
    if (unsupported) testCase.unsupported = unsupported;
    return testCase;
  });

  warnOfRepeats(drafts, (index) => JSON.stringify(cases[index]?.checks).toLowerCase(), warnings);
  const grader = [...uses].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null;
  return { kind: "task", cases, drafts, badRows, grader };
}
