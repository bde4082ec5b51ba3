import {
  type Check,
  type CommandCheck,
  type ContextMessage,
  checkSchema,
  copilotToolName,
  ourToolName,
} from "@whetstone/core";

import type { Item } from "../formats/objects";
import { RowFault } from "../table";
import { type Cell, isBlank, itemsOf, LonePair, textAt, textOf, toValue, type Value } from "../value";
import { quote } from "../warnings";

export type Fields = Map<string, Value>;

/** A file to attach, as Whetstone's own format writes it. */
export type FileSource = { path: string; executable?: true } & ({ from: string } | { content: string });

/** Names a kind of check that cannot be scored as its own runner would. */
export type Unsupported = { unsupported: string };

/** A check that has no files of its own. */
export type PlainCheck = Exclude<Check, CommandCheck>;

export type SuiteCheck =
  PlainCheck | (Omit<Extract<Check, CommandCheck>, "files"> & { files?: FileSource[] }) | Unsupported;

/** A case of another tool's suite, under the keys of Whetstone's own format. */
export type SuiteCase = {
  id: string;
  prompt: string;
  context?: ContextMessage[];
  tags?: string[];
  files?: FileSource[];
  setup?: string;
  replies?: string[];
  allowed_tools?: string[];
  mocks?: object[];
  env?: Cell;
  max_turns?: number;
  max_seconds?: number;
  checks: SuiteCheck[];
  /** What the case needs and cannot be given, as sentences. */
  lacks: string[];
};

export const fieldsOf = (cell: Cell): Fields => (cell instanceof Map ? cell : new Map());

/** A list of texts. YAML makes an object of an item such as `Says: hello`, which was meant as a text. */
export const textsAt = (holder: Cell, key: string): string[] =>
  itemsOf(fieldsOf(holder).get(key)).map((item) => (item instanceof LonePair ? item.text : textOf(item)));

/** A text with the spaces at its ends, which are part of a pattern or of a term. */
export const exactAt = (holder: Cell, key: string): string => textOf(fieldsOf(holder).get(key));

export function numberAt(holder: Cell, key: string): number | undefined {
  const text = textOf(fieldsOf(holder).get(key)).trim();
  if (text === "") return undefined;
  if (Number.isFinite(Number(text))) return Number(text);
  throw new RowFault(`“${key}” is ${quote(text)}, which is not a number. Correct it.`);
}

export const isOff = (holder: Cell, key: string): boolean => /^(?:false|no|off)$/i.test(textAt(holder, key));
export const isOn = (holder: Cell, key: string): boolean => /^(?:true|yes|on)$/i.test(textAt(holder, key));

/** The keys that have a value, other than these. */
export const otherKeys = (holder: Cell, known: readonly string[]): string[] =>
  [...fieldsOf(holder)].flatMap(([key, value]) => (known.includes(key) || isBlank(value) ? [] : key));

/** The glob that matches only this path. */
export const literalPath = (path: string): string =>
  /[*?[{]/.test(path) ? path.replace(/[*?[\]{}]/g, "\\$&") : path;

export const lacksTool = (name: string): Unsupported => ({
  unsupported: `calls to ${quote(name)}, a tool that the agent does not have`,
});

/** A check that the agent called one of Copilot's tools. */
export function usesTool(name: string): SuiteCheck {
  const tool = ourToolName(name);
  return tool ? { grader: "tool", tool, min: 1 } : lacksTool(name);
}

/** A check that it did not. To forbid PowerShell is not to forbid Bash, so only the same tool's name counts. */
export function avoidsTool(name: string): SuiteCheck {
  const ours = ourToolName(name) ?? name;
  const isSame = [ours.toLowerCase(), copilotToolName(ours)].includes(name.toLowerCase());
  return { grader: "tool", tool: isSame ? ours : name, min: 0, max: 0 };
}

/** A check with a fault, such as a broken pattern, keeps its case out of runs, and does not stop the whole suite. */
export function usable(check: SuiteCheck): SuiteCheck {
  if ("unsupported" in check) return check;
  const [issue] = checkSchema.safeParse({ ...check, files: undefined }).error?.issues ?? [];
  const place = issue?.path.length ? `“${issue.path.join(".")}”: ` : "";
  return issue
    ? { unsupported: `a check with a fault (${place}${issue.message.replace(/\.$/, "")})` }
    : check;
}

export function rowOf({ lacks, checks, ...parts }: SuiteCase): Fields {
  const given = Object.entries(parts).filter(
    ([key, value]) => key === "allowed_tools" || !Array.isArray(value) || value.length > 0,
  );
  const unsupported = [...new Set(lacks)].join(" ") || undefined;
  return fieldsOf(toValue({ ...Object.fromEntries(given), checks: checks.map(usable), unsupported }));
}

/** The row that `read` gives, or a bad row. `place` names the case's file, where that is not the dataset's. */
export function itemOf(line: number, read: () => Value, place?: string): Item {
  try {
    return { line, value: read() };
  } catch (fault) {
    if (!(fault instanceof RowFault)) throw fault;
    return { line, cause: place ? `In ${quote(place)}: ${fault.cause}` : fault.cause };
  }
}
