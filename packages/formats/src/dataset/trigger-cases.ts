import type { TriggerCase } from "@whetstone/core";
import type { BadRow } from "../dataset-types";
import { type Draft, readDrafts, sharedParts } from "./drafts";
import { triggerLabelOf } from "./names";
import type { RowReader } from "./row-reader";
import { type Row, RowFault, type Table } from "./table";
import { quote, type Warnings } from "./warnings";

type TriggerReading = {
  kind: "trigger";
  cases: TriggerCase[];
  drafts: Draft[];
  badRows: BadRow[];
  grader: null;
  question?: undefined;
};

const CONTEXT = {
  code: "unused-context",
  message: "A trigger case is one query, so the other messages were not used.",
};

function readLabel(row: Row, reader: RowReader): { shouldTrigger: boolean } {
  const text = reader.text(row, "should_trigger");
  const shouldTrigger = triggerLabelOf(text);
  if (shouldTrigger !== null) return { shouldTrigger };
  const cause = text === "" ? "The trigger label is empty" : `The trigger label ${quote(text)} is not known`;
  throw new RowFault(`${cause}. Use true or false, yes or no, or 1 or 0.`);
}

export function readTriggerCases(table: Table, reader: RowReader, warnings: Warnings): TriggerReading {
  const { drafts, badRows } = readDrafts(table, reader, warnings, (row) => readLabel(row, reader));
  for (const { context, reply, row } of drafts) if (context || reply) reader.warn(CONTEXT, row);
  const cases = drafts.map((draft): TriggerCase => {
    const { id, input, shouldTrigger } = draft;
    return { id, input, shouldTrigger, ...sharedParts(draft, reader) };
  });
  return { kind: "trigger", cases, drafts, badRows, grader: null };
}
