import type { GraderName } from "@whetstone/core";

import type { ReadSettings } from "./import-settings";
import type { ColumnRole, Dataset } from "./types";

/** What a person has decided about a file. */
export type Choices = {
  settings: ReadSettings;
  mapping: Record<string, ColumnRole>;
  grader?: GraderName;
  skipBadRows: boolean;
  skipUnsupportedChecks: boolean;
};

/** Choices, and the file that they were made for. Its size is not known for a file that was saved. */
export type ChoicesFor = { fileName: string; fileSize?: number; choices: Choices };

export const NO_CHOICES: Choices = {
  settings: {},
  mapping: {},
  skipBadRows: false,
  skipUnsupportedChecks: false,
};

export function hasChoices({ settings, mapping, grader, skipUnsupportedChecks }: Choices): boolean {
  return [...Object.values(settings), ...Object.values(mapping), grader, skipUnsupportedChecks].some(Boolean);
}

/** Read another way, a file has other columns. Another encoding alone changes no name that is plain ASCII. */
export function mappingAfter({ settings, mapping }: Choices, next: ReadSettings): Choices["mapping"] {
  const sameColumns = (["format", "separator", "headerLine", "sheet"] as const).every(
    (name) => settings[name] === next[name],
  );
  return Object.fromEntries(Object.entries(mapping).filter(([name]) => sameColumns && /^[ -~]*$/.test(name)));
}

/** Those of the last file that was uploaded to the dataset. */
export function lastChoices(dataset: Dataset | undefined): ChoicesFor | undefined {
  const upload = dataset?.versions.find(({ fileName }) => fileName !== "");
  if (!upload?.readOptions) return undefined;
  const { mapping = {}, grader, skipUnsupportedChecks = false, headerLine, ...rest } = upload.readOptions;
  const settings = { ...rest, headerLine: headerLine?.toString() };
  return {
    fileName: upload.fileName,
    choices: { settings, mapping, grader, skipUnsupportedChecks, skipBadRows: false },
  };
}

/**
 * What the next file starts with. Roles and the grader go to any file. The way of reading goes only to a file of the
 * same name, and without the encoding, which saving it again may have changed. Other bad rows have not been agreed to.
 */
export function choicesForNext(earlier: ChoicesFor | undefined, { name, size }: File): Choices {
  if (!earlier) return NO_CHOICES;
  const { fileName, fileSize, choices } = earlier;
  if (name !== fileName) return { ...NO_CHOICES, mapping: choices.mapping, grader: choices.grader };
  if (size === fileSize) return choices;
  return { ...choices, settings: { ...choices.settings, encoding: undefined }, skipBadRows: false };
}
