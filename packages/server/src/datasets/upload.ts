import { isDeepStrictEqual } from "node:util";

import { type CaseKind, excerpt, GRADER_NAMES, InputError, LIMITS, storable } from "@whetstone/core";
import {
  ANSWER_FORMS,
  COLUMN_ROLES,
  DATASET_FORMATS,
  type DatasetReading,
  ENCODINGS,
  isArchive,
  looksLikeSkill,
  openArchive,
  type ReadOptions,
  readDataset,
  SEPARATOR_NAMES,
} from "@whetstone/formats";
import { z } from "zod";

import { bytesOf, fileField, lookupField } from "../uploads/fields";

/** A file, with a person's corrections to how it is read. In a zip, `suite` is the path of the dataset to read. */
export type Upload = ReadOptions & { file: File; suite?: string | undefined };

/** `archive` is null unless the upload is a zip. `mustChoose` says that its first suite was read for want of a choice. */
type UploadReading = DatasetReading & {
  archive: { suite: string; suites: string[]; mustChoose: boolean } | null;
};

const MAPPING_ERROR = `The mapping must be a JSON object that gives columns these roles: ${COLUMN_ROLES.join(", ")}.`;
const HEADER_ERROR = "The header line must be a line's number, or 0 for no header.";

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function choice<Name extends string>(what: string, names: readonly Name[]): z.ZodOptional<z.ZodType<Name>> {
  return z.enum(names, `The ${what} must be one of ${names.join(", ")}.`).optional();
}

/** The form fields of an `Upload`. */
export const uploadFields = {
  file: fileField("a dataset", LIMITS.datasetBytes),
  mapping: z
    .string(MAPPING_ERROR)
    .transform(parseJson)
    .pipe(z.record(z.string(), z.enum(COLUMN_ROLES, MAPPING_ERROR), MAPPING_ERROR))
    .optional(),
  grader: choice("grader", GRADER_NAMES),
  format: choice("format", DATASET_FORMATS),
  encoding: choice("encoding", ENCODINGS),
  separator: choice("separator", SEPARATOR_NAMES),
  headerLine: z
    .string(HEADER_ERROR)
    .regex(/^\d{1,7}$/, HEADER_ERROR)
    .transform(Number)
    .optional(),
  sheet: lookupField.optional(),
  suite: lookupField.optional(),
  answersAs: choice("form of the answers", ANSWER_FORMS),
  skipUnsupportedChecks: z.stringbool().optional(),
};

const OTHER_KIND: Record<CaseKind, string> = {
  task: 'This file is a trigger set, and the dataset holds task cases. Import it as a new dataset, or give its "Should trigger" column another role.',
  trigger:
    'This file holds task cases, and the dataset is a trigger set. Import it as a new dataset, or give a column the role "Should trigger".',
};

const lastReadings = new WeakMap<File, { choices: unknown; reading: UploadReading }>();

export function readOptionsOf(upload: Upload): ReadOptions {
  const { mapping, grader, answersAs, skipUnsupportedChecks } = upload;
  const { format, encoding, separator, headerLine, sheet } = upload;
  const options = {
    ...{ mapping, grader, answersAs, skipUnsupportedChecks },
    ...{ format, encoding, separator, headerLine, sheet },
  };
  return options satisfies Record<keyof ReadOptions, unknown>;
}

function readBytes(bytes: Uint8Array, upload: Upload): UploadReading {
  const options = readOptionsOf(upload);
  if (isArchive(upload.file.name, bytes)) {
    const { suites, isAmbiguous, read } = openArchive(bytes);
    const { suite = suites[0] } = upload;
    const mustChoose = isAmbiguous && upload.suite === undefined;
    return { ...read(suite, options), archive: { suite, suites, mustChoose } };
  }
  if (looksLikeSkill(upload.file.name, bytes)) {
    throw new InputError(
      "This file looks like a skill. Add it under Skills, and choose a file of cases here.",
    );
  }
  return { ...readDataset(bytes, options), archive: null };
}

/** A file that is read again in the same way gives the same object, which callers must not change. */
export async function readUpload(upload: Upload): Promise<UploadReading> {
  const { file } = upload;
  const choices = [readOptionsOf(upload), upload.suite];
  const last = lastReadings.get(file);
  if (last && isDeepStrictEqual(last.choices, choices)) return last.reading;
  lastReadings.delete(file);
  const reading = readBytes(await bytesOf(file), upload);
  lastReadings.set(file, { choices, reading });
  return reading;
}

/** Why the reading cannot be saved, even with its bad rows skipped. `wanted` is the kind of its dataset, if it has one. */
export function refusalOf(
  { kind, problem, cases }: DatasetReading,
  wanted: CaseKind | undefined,
): string | null {
  if (problem !== null) return problem;
  if (wanted !== undefined && kind !== wanted) return OTHER_KIND[wanted];
  return cases.length === 0
    ? "No row of the file could be read as a case. Fix the file, then choose it again."
    : null;
}

export function fileNameOf(file: File): string {
  return excerpt(storable(file.name), 190);
}
