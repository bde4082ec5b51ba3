import { InputError, LIMITS } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import {
  type BadRow,
  COLUMN_ROLES,
  type ColumnRole,
  columnNamed,
  type DatasetReading,
  type FileTree,
  isArchive,
  looksLikeSkill,
  openArchive,
  type ReadOptions,
  readDataset,
} from "@whetstone/formats";

import type { DatasetOptions } from "../options/types";
import { describeWarning, type InputFile, parseFile, readInputFile } from "./file";
import { isFolder } from "./skill";
import { suiteAt } from "./suites";

const BAD_ROWS_LISTED = 100;

/** Its keys are also the form fields of an upload to the dashboard. */
export function readOptionsOf(flags: DatasetOptions): ReadOptions {
  const { datasetFormat, encoding, separator, headerLine, sheet, grader, column = [] } = flags;
  const { answersAs, skipUnsupportedChecks } = flags;
  const mapping = Object.fromEntries([column].flat().map(parseColumn));
  const options = {
    encoding,
    separator,
    headerLine,
    sheet,
    grader,
    mapping,
    answersAs,
    skipUnsupportedChecks,
  };
  if (datasetFormat !== "tsv") return { ...options, format: datasetFormat };
  return { ...options, format: "csv", separator: separator ?? "tab" };
}

/** A suite that is a whole folder has no bytes of its own. */
export async function readDatasetFile(given: string): Promise<InputFile> {
  const path = await suiteAt(given);
  return (await isFolder(path))
    ? { path, bytes: new Uint8Array() }
    : readInputFile(path, LIMITS.datasetBytes);
}

function readZipped(bytes: Uint8Array, options: ReadOptions): DatasetReading {
  const { suites, isAmbiguous, read } = openArchive(bytes);
  if (!isAmbiguous) return read(suites[0], options);
  throw new InputError(
    `It holds several suites: ${suites.slice(0, 10).join(", ")}. Unpack it, and give one of them.`,
  );
}

/** Reads a dataset as the options ask, and throws unless it is fit to use. Its warnings are given as sentences. */
export function openDataset(
  file: InputFile,
  flags: DatasetOptions,
  tree: FileTree | undefined,
  mostRowsListed = BAD_ROWS_LISTED,
): { reading: DatasetReading; warnings: string[]; refersToFiles: boolean } {
  const options = readOptionsOf(flags);
  const [isWhole, isZipped] = [tree?.dataset === null, isArchive(file.path, file.bytes)];
  if (!isWhole && looksLikeSkill(file.path, file.bytes))
    throw new InputError(`${file.path} is a skill. Give it to --skill-path, and a dataset to --eval-set.`);
  const reading = parseFile(file, (bytes) =>
    isZipped ? readZipped(bytes, options) : readDataset(isWhole ? null : bytes, options, tree),
  );
  const refersToFiles = isWhole || isZipped || reading.paths.length > 1 || reading.files.size > 0;
  const { problem, badRows } = reading;
  const listed = listRows(badRows, mostRowsListed);

  const names = reading.columns.map(({ name }) => name);
  const absent = Object.keys(options.mapping ?? {}).find((name) => columnNamed(names, name) === undefined);
  if (absent !== undefined) {
    throw new InputError(`${file.path} has no column "${absent}". Choose from "${names.join('", "')}".`);
  }

  if (problem !== null) {
    const hasInput = reading.columns.some(({ role }) => role === "input");
    const help = hasInput ? "" : " To choose one, pass --column NAME=input.";
    throw new InputError(`${file.path}: ${problem}${help}${listed}`);
  }

  const warnings = reading.warnings.map(describeWarning);
  if (badRows.length === 0) return { reading, warnings, refersToFiles };
  const count = `${counted(badRows.length, "row")} that cannot be read`;
  if (flags.skipBadRows)
    return { reading, refersToFiles, warnings: [`Skipped ${count}.${listed}`, ...warnings] };
  throw new InputError(`${file.path} has ${count}. Fix the file, or pass --skip-bad-rows.${listed}`);
}

function parseColumn(text: string): [string, ColumnRole] {
  // A column's name may hold an equals sign, and a role never does.
  const at = text.lastIndexOf("=");
  const role = COLUMN_ROLES.find((known) => known === text.slice(at + 1));
  if (at > 0 && role !== undefined) return [text.slice(0, at), role];
  throw new InputError(`--column ${text} is not NAME=ROLE. The roles are ${COLUMN_ROLES.join(", ")}.`);
}

function listRows(rows: readonly BadRow[], most: number): string {
  const listed = rows.slice(0, most).map(({ line, cause }) => `\n  line ${line}: ${cause}`);
  const more = rows.length - listed.length;
  return (
    listed.join("") + (more > 0 ? `\n  and ${counted(more, "more row")}, which whetstone inspect lists` : "")
  );
}
