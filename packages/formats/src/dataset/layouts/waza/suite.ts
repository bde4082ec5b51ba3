import { posix } from "node:path";

import { InputError } from "@whetstone/core";

import { List, type Outline, wholeValue } from "../../formats/lists";
import type { Item, RowList } from "../../formats/objects";
import { isBad, type Referenced, type References, RowFault } from "../../table";
import { isBlank, itemsOf, textAt, textOf, toValue, type Value } from "../../value";
import { quote, type Warnings } from "../../warnings";
import { type Fields, fieldsOf, itemOf, numberAt, otherKeys, textsAt } from "../suite-case";
import { rowOfTask, type Suite, settingsLacked } from "./task";

const UNRUN_KEYS = [
  "hooks.before_run",
  "hooks.before_task",
  "config.mcp_servers",
  "config.instruction_files",
];

function opened(path: string, references: References): Referenced[] {
  const files = references.open(path);
  if (typeof files !== "string") return files;
  throw new InputError(
    `The tasks are in ${quote(path)}, which was not read, because ${files}. Give the suite's whole folder, or a task's own file.`,
  );
}

function suiteOf(settings: Fields, references: References, warnings: Warnings): Suite {
  const skill = textAt(settings, "skill");
  const isSet = (key: string): boolean => {
    const [group = "", name = ""] = key.split(".");
    return !isBlank(fieldsOf(settings.get(group)).get(name));
  };
  const unrun = [
    ...UNRUN_KEYS.filter(isSet),
    ...otherKeys(settings, []).filter((key) => key.endsWith("_mocks")),
    ...(textsAt(settings.get("config"), "required_skills").some((name) => name !== skill)
      ? ["config.required_skills"]
      : []),
  ];
  return {
    ...{ skill, references, warnings, folder: "" },
    graders: itemsOf(settings.get("graders")),
    seconds: numberAt(settings.get("config"), "timeout_seconds"),
    lacks: settingsLacked(unrun),
  };
}

/** Each row of the CSV is a task. Its prompt may use the row's cells and the suite's `inputs`. */
function tasksInTable(settings: Fields, suite: Suite): Item[] {
  const path = textAt(settings, "tasks_from");
  const [first = 1, last] = textsAt(settings, "range").map(Number);
  const rows = opened(path, suite.references).flatMap((file) => file.rows());
  return rows.slice(first - 1, last).map((row, index) => {
    const variables = new Map([...fieldsOf(settings.get("inputs")), ...row]);
    const fill = (whole: string, inside: string): string => {
      const value = variables.get(/^\s*\.Vars\.(\w+)\s*$/.exec(inside)?.[1] ?? "");
      if (value === undefined) throw new RowFault(`${quote(whole)} is not one of the row's variables.`);
      return textOf(value);
    };
    const read = (): Value => {
      const prompt = textOf(row.get("prompt")).replace(/\{\{([^{}]*)\}\}/g, fill);
      const id = textAt(row, "id") || textAt(row, "name") || `row-${index + 1}`;
      return rowOfTask(fieldsOf(toValue({ id, inputs: { prompt } })), suite, index + 1);
    };
    return itemOf(index + 1, read, path);
  });
}

const isPath = (value: Value): value is string => typeof value === "string" && /(?:\.ya?ml|\*)$/.test(value);

/** The tasks of an `eval.yaml` of Microsoft's waza, each with the suite's own graders. Null for any other document. */
export function wazaSuite(root: Outline, references: References, warnings: Warnings): RowList | null {
  if (!(root instanceof Map) || !["skill", "graders", "metrics"].some((key) => root.has(key))) return null;
  const tasks = root.get("tasks");
  const listed = tasks instanceof List ? tasks.items : [];
  const isTask = (item: Item): boolean =>
    !isBad(item) && (isPath(item.value) || textAt(fieldsOf(item.value).get("inputs"), "prompt") !== "");
  if (!root.has("tasks_from") && !listed.some(isTask)) return null;
  try {
    const settings = fieldsOf(wholeValue(new Map([...root].filter(([key]) => key !== "tasks"))));
    const suite = suiteOf(settings, references, warnings);
    if (root.has("tasks_from")) return { items: tasksInTable(settings, suite) };
    const items = listed.flatMap((item): Item[] => {
      if (isBad(item)) return [item];
      const { line, value } = item;
      if (typeof value !== "string") return [itemOf(line, () => rowOfTask(fieldsOf(value), suite, line))];
      return opened(value, references).map((file) => {
        const folder = posix.dirname(file.path);
        return itemOf(line, () => rowOfTask(fieldsOf(file.value()), { ...suite, folder }, line), file.path);
      });
    });
    return { items };
  } catch (fault) {
    if (!(fault instanceof RowFault)) throw fault;
    throw new InputError(`${fault.cause} Every task depends on that part of the suite.`);
  }
}
