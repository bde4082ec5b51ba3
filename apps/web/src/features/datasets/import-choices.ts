import type { GraderName } from "@whetstone/core";

import type { ReadSettings } from "./import-settings";
import type { ColumnRole, Dataset } from "./types";

/** What a person has decided about a file. */
export type Choices = {
  settings: ReadSettings;
  mapping: Record<string, ColumnRole>;
  grader?: GraderName;
  /** The dataset to read, when a folder or a zip holds several. */
  suite?: string;
  skipBadRows: boolean;
  skipUnsupportedChecks: boolean;
};

/** Import choices, and the file that they were made for. `fileSize` is unknown for a file that was imported earlier. */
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

/**
 * The column roles to keep when the read settings change. Most settings change the columns, so all roles are dropped.
 * If only the encoding changes, columns with ASCII names keep theirs.
 */
export function mappingAfter({ settings, mapping }: Choices, next: ReadSettings): Choices["mapping"] {
  const sameColumns = (["format", "separator", "headerLine", "sheet"] as const).every(
    (name) => settings[name] === next[name],
  );
  return Object.fromEntries(Object.entries(mapping).filter(([name]) => sameColumns && /^[ -~]*$/.test(name)));
}

/** The choices that were made for the last file uploaded to the dataset. */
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
 * The choices that a newly picked file starts with. Column roles and the grader carry over to any file. Read settings
 * carry over only to a file of the same name. If its size has changed, the encoding is detected again, and the user
 * must agree again to skip bad rows.
 */
export function choicesForNext(earlier: ChoicesFor | undefined, { name, size }: File): Choices {
  if (!earlier) return NO_CHOICES;
  const { fileName, fileSize, choices } = earlier;
  if (name !== fileName) return { ...NO_CHOICES, mapping: choices.mapping, grader: choices.grader };
  if (size === fileSize) return choices;
  return {
    ...choices,
    settings: { ...choices.settings, encoding: undefined },
    suite: undefined,
    skipBadRows: false,
  };
}
