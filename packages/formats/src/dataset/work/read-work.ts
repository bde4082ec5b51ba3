import { type CaseWork, MOST_TURNS, type MockTool } from "@whetstone/core";
import type { ColumnRole } from "../../dataset-types";
import { WORK_ROLES } from "../../dataset-types";
import { jsonIn } from "../literal";
import { booleanOf } from "../names";
import { isEmpty } from "../needs";
import type { RowReader } from "../row-reader";
import { type Row, RowFault } from "../table";
import { isBlank, isNested, itemsOf, LonePair, textAt, textOf, type Value } from "../value";
import { quote } from "../warnings";
import type { Attachments } from "./attachments";
import { BUILT_IN_TOOLS, toolNamed } from "./tools";

const MOST_SECONDS = 7200;

/** A role's cells. In a table, a list or an object is written as JSON inside its cell. */
function valuesOf(row: Row, reader: RowReader, role: ColumnRole): Value[] {
  return reader.columns(role).flatMap(({ index }) => {
    const cell = row.cells[index] ?? null;
    if (isBlank(cell) && !Array.isArray(cell)) return [];
    if (!reader.textOnly || typeof cell !== "string") return [cell];
    return [(/^\s*\{\s*"/.test(cell) && jsonIn(cell)) || reader.unpack(row, cell)];
  });
}

/** YAML makes an object of an item such as `echo a: b`, which can only have been meant as text here. */
function textsOf(values: Value[], role: ColumnRole): string[] {
  return values.flatMap(itemsOf).map((item) => {
    if (item instanceof LonePair) return item.text;
    if (!isNested(item)) return textOf(item);
    throw new RowFault(
      `“${role}” holds an object or a list inside a list. Give it a text, or a list of texts.`,
    );
  });
}

/** The commands of a list run in one shell, which stops at the first that fails. */
function setupOf(values: Value[]): string | undefined {
  const commands = textsOf(values, "setup");
  return commands.length > 1 ? ["set -e", ...commands].join("\n") : commands[0];
}

function toolsOf(values: Value[]): string[] | undefined {
  const names = textsOf(values, "allowed_tools").flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
  const unknown = names.find((name) => !BUILT_IN_TOOLS.includes(toolNamed(name)));
  if (unknown !== undefined)
    throw new RowFault(`The tool ${quote(unknown)} is not known. Choose from ${BUILT_IN_TOOLS.join(", ")}.`);
  return values.length > 0 ? [...new Set(names.map(toolNamed))] : undefined;
}

function mockOf(written: Value): MockTool {
  const name = textAt(written, "name");
  if (!(written instanceof Map) || !/^[\w-]{1,64}$/.test(name) || BUILT_IN_TOOLS.includes(name)) {
    throw new RowFault(
      "A mock needs a “name” of up to 64 letters, digits, - and _, which no built-in tool has. Write it as {name, description, result}.",
    );
  }
  const schemaAt = (key: string): string | null => {
    const schema = textOf(written.get(key)) || null;
    if (schema === null || jsonIn(schema) instanceof Map) return schema;
    throw new RowFault(`“${key}” in the mock ${quote(name)} is not a JSON Schema. Give it an object.`);
  };
  const [fixtures, expect] = [written.get("fixtures"), schemaAt("expect")];
  return {
    name,
    description: textOf(written.get("description")),
    inputSchema: schemaAt("input_schema"),
    result: textOf(written.get("result")),
    ...(fixtures instanceof Map && {
      fixtures: Object.fromEntries([...fixtures].map(([key, text]) => [key, textOf(text)])),
    }),
    ...(expect !== null && { expect }),
    ...(booleanOf(textAt(written, "failed")) && { failed: true }),
  };
}

function mocksOf(values: Value[]): MockTool[] {
  const mocks = values.flatMap(itemsOf).map(mockOf);
  const twice = mocks.find(({ name }, index) => mocks.findIndex((other) => other.name === name) < index);
  if (twice) throw new RowFault(`Two mocks are named ${quote(twice.name)}. Rename one.`);
  return mocks;
}

function envOf(values: Value[]): Record<string, string> | undefined {
  const entries = values.flatMap(itemsOf).flatMap((value) => {
    if (value instanceof Map) return [...value];
    throw new RowFault("“env” is not an object. Write it as {NAME: value}.");
  });
  const [wrong] = entries.find(([name]) => !/^[A-Za-z_]\w*$/.test(name) || name === "__proto__") ?? [];
  if (wrong !== undefined)
    throw new RowFault(`${quote(wrong)} cannot be a variable's name. Use letters, digits and _.`);
  return entries.length > 0
    ? Object.fromEntries(entries.map(([name, value]) => [name, textOf(value)]))
    : undefined;
}

function limitOf(row: Row, reader: RowReader, role: "max_turns" | "max_seconds"): number | undefined {
  const text = reader.text(row, role);
  if (text === "") return undefined;
  const limit = Number(text.normalize("NFKC").replace(/,(?=\d\d?$)/, "."));
  const most = role === "max_turns" ? MOST_TURNS : MOST_SECONDS;
  if (limit > 0 && limit <= most && (role === "max_seconds" || Number.isInteger(limit))) return limit;
  throw new RowFault(
    `“${role}” is ${quote(text)}. Give a whole number from 1 to ${most.toLocaleString("en-US")}.`,
  );
}

export const hasWorkColumns = (reader: RowReader): boolean =>
  WORK_ROLES.some((role) => reader.columns(role).length > 0);

/** What a row gives to an agent, apart from its files. */
export function readWork(row: Row, reader: RowReader): CaseWork {
  const values = (role: ColumnRole): Value[] => valuesOf(row, reader, role);
  const [setup, replies] = [setupOf(values("setup")), textsOf(values("replies"), "replies")];
  const [tools, mocks, env] = [
    toolsOf(values("allowed_tools")),
    mocksOf(values("mocks")),
    envOf(values("env")),
  ];
  const [maxTurns, seconds] = [limitOf(row, reader, "max_turns"), limitOf(row, reader, "max_seconds")];
  return {
    ...(setup !== undefined && { setup }),
    ...(replies.length > 0 && { replies }),
    ...(tools && { tools }),
    ...(mocks.length > 0 && { mocks }),
    ...(env && { env }),
    ...(maxTurns && { maxTurns }),
    ...(seconds && { timeLimitMs: Math.ceil(Math.round(seconds * 1e6) / 1000) }),
  };
}

export function readFiles(row: Row, reader: RowReader, attachments: Attachments): CaseWork["files"] {
  const items = valuesOf(row, reader, "files")
    .filter((cell) => !isEmpty(cell))
    .flatMap((cell) => (reader.textOnly && typeof cell === "string" ? cell.split("\n") : itemsOf(cell)));
  return attachments.attach(items, "case", row.line);
}
