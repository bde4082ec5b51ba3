import { GRADER_NAMES } from "@whetstone/core";
import {
  ANSWER_FORMS,
  DATASET_FORMATS,
  type DatasetFormat,
  ENCODINGS,
  type ReadOptions,
  SEPARATOR_NAMES,
} from "@whetstone/formats";
import { type Command, InvalidArgumentError } from "commander";

import { add, flag } from "./options";
import { collect } from "./parse";

export type DatasetFlags = Omit<ReadOptions, "format" | "mapping"> & {
  datasetFormat?: DatasetFormat | "tsv";
  column?: string[];
  skipBadRows?: true;
};

function parseLine(text: string): number {
  if (/^\d{1,7}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a line's number, or 0 for no header.");
}

export function addDatasetFlags(command: Command): Command {
  return add(command, "Reading the dataset (what is not given is detected):", [
    flag("--column <name=role>", "give a column its role, as in ask=input; repeatable").argParser(collect),
    flag("--grader <name>", "the grader for expected values").choices(GRADER_NAMES),
    flag("--answers-as <form>", "how multiple-choice answers name their options").choices(ANSWER_FORMS),
    flag("--dataset-format <name>", "the file's format").choices([...DATASET_FORMATS, "tsv"]),
    flag("--encoding <name>", "the encoding of a text file").choices(ENCODINGS),
    flag("--separator <name>", "what separates the cells of a CSV").choices(SEPARATOR_NAMES),
    flag("--header-line <n>", "the line or row of the header; 0 for none").argParser(parseLine),
    flag("--sheet <name>", "the sheet of a workbook to read"),
    flag("--skip-bad-rows", "go on without the rows that cannot be read"),
    flag("--skip-unsupported-checks", "score a case on its other checks when some cannot be run"),
  ]);
}
