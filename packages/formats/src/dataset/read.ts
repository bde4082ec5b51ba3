import { excerpt, filesOfCase } from "@whetstone/core";
import type { DatasetPreview, DatasetReading, ReadOptions, Repeat } from "../dataset-types";
import type { FileTree } from "./around/tree";
import { warnOfCases } from "./describe";
import type { Draft } from "./drafts";
import { withErrorsAsBadRows, withErrorsBlank } from "./error-cells";
import { isDevCouncilRow } from "./input";
import { readTable } from "./read-table";
import { referencesOf } from "./references";
import { assignRoles } from "./roles";
import { RowReader } from "./row-reader";
import { isBad, type Row, type Table } from "./table";
import { readTaskCases } from "./task-cases";
import { readTriggerCases } from "./trigger-cases";
import { textOf } from "./value";
import { quoteAll, Warnings } from "./warnings";
import { Attachments } from "./work/attachments";

const PREVIEW_ROWS = 100;
const PREVIEW_CELL_CHARS = 300;

function previewRows(
  table: Table,
  rows: Row[],
  drafts: Draft[],
  repeats: Map<number, Repeat>,
): DatasetPreview["rows"] {
  const indexes = [...Array(PREVIEW_ROWS).keys(), ...[...repeats.keys()].slice(0, PREVIEW_ROWS)];
  const known = new Map(
    indexes.map((at) => [drafts[at]?.row, { id: drafts[at]?.id, repeat: repeats.get(at) }]),
  );
  const shown = rows.filter((row, index) => index < PREVIEW_ROWS || known.get(row)?.repeat);
  return shown.map((row) => ({
    line: row.line,
    caseId: known.get(row)?.id ?? null,
    repeat: known.get(row)?.repeat ?? null,
    cells: table.columns.map((_, index) => excerpt(textOf(row.cells[index]), PREVIEW_CELL_CHARS)),
  }));
}

/**
 * Reads a dataset of any format, told by its content. Throws only at a limit, or with nothing to preview.
 * Without `tree`, the cases that depend on another file are marked as unsupported. Without `bytes`, the dataset is the
 * whole of the tree's folder.
 */
export function readDataset(
  bytes: Uint8Array | null,
  options: ReadOptions = {},
  tree?: FileTree,
): DatasetReading {
  const warnings = new Warnings();
  const suite = new Set(tree ? [tree.dataset ?? tree.folder] : []);
  const references = referencesOf(tree, warnings, suite);
  const { table, detected } = readTable(bytes, options, warnings, references);
  const attachments = new Attachments(tree, suite, table.skillCreator ?? false, warnings);
  const columns = assignRoles(withErrorsBlank(table), options, warnings);
  const reader = new RowReader(table, columns, warnings);
  const rows = table.rows.filter((row): row is Row => !isBad(row));

  const hasInput = reader.columns("input").length > 0 || rows.some((row) => isDevCouncilRow(row, reader));
  // Without an input column, every row would be listed as bad for the same reason.
  const source = hasInput
    ? withErrorsAsBadRows(table, columns)
    : { ...table, rows: table.rows.filter(isBad) };
  const { drafts, question, ...reading } =
    reader.columns("should_trigger").length > 0
      ? readTriggerCases(source, reader, warnings)
      : readTaskCases(source, reader, attachments, references, options, warnings);

  const repeats = warnOfCases(reading.cases, (index) => drafts[index]?.line, warnings);

  let problem: string | null = null;
  if (!hasInput) {
    problem = `No column is the input. Choose one of ${quoteAll(table.columns)}, or name it “input” in the file.`;
  } else if (question) {
    problem = question;
  } else if (drafts.length === 0) {
    const [first] = reading.badRows;
    problem = `No row could be read. Line ${first?.line}: ${first?.cause}`;
  }
  return {
    ...reading,
    files: attachments.bytesOf(reading.cases.flatMap((testCase) => filesOfCase(testCase))),
    paths: [...new Set([...suite, ...attachments.paths])],
    detected,
    columns: columns.map(({ name, role }) => ({ name, role })),
    skillName: table.skillName ?? null,
    hasOwnIds: drafts.every(({ row, id }) => reader.text(row, "id") === id),
    titles: table.titles ?? [],
    rows: previewRows(table, rows, drafts, repeats),
    repeatCount: repeats.size,
    rowCount: table.rows.length,
    problem,
    warnings: warnings.list(),
  };
}
