import { isFileKey } from "./names";
import type { RowReader } from "./row-reader";
import type { Row } from "./table";
import { isBlank, itemsOf, type Value } from "./value";

export const NEEDS_FILES = "It needs attached files, which it does not list under “files”.";
export const NEEDS_TOOLS = "It needs tools of its own, and gives no results for them under “mocks”.";
const NEEDS_SETUP = "It needs a prepared workspace, which it does not give as a command under “setup”.";

/** These columns may only say where a case came from. They count as attachments when the input mentions a file. */
const SOURCE_KEYS = ["file", "filename", "filepath"];
const TOOL_KEYS = ["tools", "functions", "expectedtooluse"];
const SETUP_KEYS = ["setup", "environment", "workspace"];
const TOOL_CHECK_KEYS = [
  "expecttools",
  "expectedtools",
  "expectedtoolcalls",
  "referencetoolcalls",
  "expectedtrajectory",
];
const GRADER_KEYS = ["graders", "evaluators", "scorers"];

const AS_ATTACHMENT = {
  code: "attachment-column",
  message:
    "A column names a file, an image or a recording. If the model can answer without it, give that column the role “tag”.",
};

/** Whether the column says that a case needs, or checks, something that Whetstone lacks. */
export const speaksOfNeeds = (key: string): boolean =>
  isFileKey(key) ||
  [SOURCE_KEYS, TOOL_KEYS, SETUP_KEYS, TOOL_CHECK_KEYS, GRADER_KEYS].some((keys) => keys.includes(key));

export const isEmpty = (cell: Value): boolean =>
  cell === false ||
  isBlank(cell) ||
  (typeof cell === "string" && /^(?:\[\]|\{\}|none|null|n\/a|no|false|0|-)$/i.test(cell.trim()));

const holdsObjects = (cell: Value): boolean =>
  typeof cell === "string" ? /^\s*\[?\s*\{/.test(cell) : itemsOf(cell).some((item) => item instanceof Map);

const isSpokenOf = (cell: Value, input: string): boolean =>
  typeof cell === "string" &&
  /\.[a-z]\w{0,4}$/i.test(cell.trim()) &&
  (input.includes(cell.trim()) ||
    /\b(?:attach\w+|(?:the|this) (?:\w+ )?(?:file|image|spreadsheet|document|recording|pdf))\b/i.test(input));

function needOfSetup(key: string, cell: Value): string | undefined {
  if (!(cell instanceof Map))
    return key === "setup" && (Array.isArray(cell) || holdsObjects(cell)) ? NEEDS_SETUP : undefined;
  const given = [...cell].filter(([, value]) => !isEmpty(value)).map(([name]) => name);
  if (given.some((name) => /file|fixture/i.test(name))) return NEEDS_FILES;
  return given.some((name) => key === "setup" || /command|repo/i.test(name)) ? NEEDS_SETUP : undefined;
}

/** Reads the columns that say what a case needs beyond its text. */
export class NeedsReader {
  private readonly columns;

  constructor(private readonly reader: RowReader) {
    this.columns = reader
      .columns("ignore")
      .filter((column) => speaksOfNeeds(column.key) && !reader.isSettled(column));
  }

  private filled(row: Row): [string, Value][] {
    return this.columns.flatMap(({ key, index }): [string, Value][] => {
      const cell = row.cells[index] ?? null;
      return isEmpty(cell) ? [] : [[key, cell]];
    });
  }

  /** Why the target cannot be given what the row needs. */
  unmet(row: Row, input: string): string | undefined {
    for (const [key, cell] of this.filled(row)) {
      if (isFileKey(key) || (SOURCE_KEYS.includes(key) && isSpokenOf(cell, input))) {
        if (key !== "files") this.reader.warn(AS_ATTACHMENT, row);
        return NEEDS_FILES;
      }
      if (TOOL_KEYS.includes(key) && (Array.isArray(cell) || holdsObjects(cell))) return NEEDS_TOOLS;
      const need = SETUP_KEYS.includes(key) ? needOfSetup(key, cell) : undefined;
      if (need) return need;
    }
    return undefined;
  }

  /** The kinds of check that the row has in columns that no grader reads. */
  ungraded(row: Row): string[] {
    return this.filled(row).flatMap(([key, cell]) => {
      if (TOOL_CHECK_KEYS.includes(key)) return ["checks of files, commands or tool calls"];
      return GRADER_KEYS.includes(key) && holdsObjects(cell) ? ["another tool's own graders"] : [];
    });
  }
}
