import { posix } from "node:path";

import { RowFault } from "../../table";
import { itemsOf, textAt, toValue, type Value } from "../../value";
import { quote, quoteAll, type Warnings } from "../../warnings";
import { needsFile } from "../promptfoo-files";
import {
  exactAt,
  type Fields,
  type FileSource,
  fieldsOf,
  isOff,
  numberAt,
  otherKeys,
  rowOf,
  textsAt,
  usable,
} from "../suite-case";
import { type Around, expectedChecks, graderChecks, SCORED_KEYS } from "./graders";

/** What a suite gives to each of its tasks. `folder` is that of the task's own file. */
export type Suite = Around & {
  folder: string;
  graders: Value[];
  seconds: number | undefined;
  lacks: string[];
  warnings: Warnings;
};

/** waza reads `context` and `environment`, and gives neither to the agent. */
const INPUT_KEYS = ["prompt", "prompt_file", "files", "follow_up_prompts", "context", "environment"];
const UNRUN_KEYS = ["instruction_files", "checkpoints", "mcp_mocks", "command_mocks", "skill_directories"];

function filesOf(task: Fields, { references }: Suite): FileSource[] {
  const own = textAt(task, "context_dir");
  return itemsOf(fieldsOf(task.get("inputs")).get("files")).map((file) => {
    const path = typeof file === "string" ? file : textAt(file, "path");
    const content = exactAt(file, "content");
    if (content !== "") return { path, content };
    // A task's own file may be the dataset, and `context_dir` starts from wherever waza is run.
    const ends = own.split("/").map((_, start, parts) => parts.slice(start).join("/"));
    const places = (own ? ends : ["fixtures", "../fixtures"]).map((folder) => posix.join(folder, path));
    return { path, from: places.find(references.kindOf) ?? places[0] ?? path };
  });
}

function promptOf(inputs: Fields, { references, folder }: Suite): string {
  const path = textAt(inputs, "prompt_file");
  if (textAt(inputs, "prompt") !== "") return exactAt(inputs, "prompt");
  if (path === "") throw new RowFault("It has no prompt. Write one under “inputs”.");
  const files = references.open(posix.join(folder, path));
  if (typeof files === "string") throw new RowFault(needsFile(path, files));
  return files[0]?.text() ?? "";
}

export const settingsLacked = (keys: readonly string[]): string[] =>
  keys.length > 0 ? [`It needs waza's ${quoteAll(keys)}, which Whetstone does not carry out.`] : [];

export function rowOfTask(task: Fields, suite: Suite, line: number): Fields {
  const inputs = fieldsOf(task.get("inputs"));
  for (const key of otherKeys(task.get("expected"), SCORED_KEYS)) {
    const message = `${quote(`expected.${key}`)} has no part in the score, as in waza. Add a grader to check it.`;
    suite.warnings.add({ code: "not-scored", message }, line);
  }
  const unrun = [
    ...otherKeys(inputs, INPUT_KEYS),
    ...otherKeys(task, []).filter((key) => UNRUN_KEYS.includes(key)),
    ...(textAt(inputs.get("context"), "fixture") ? ["context.fixture"] : []),
  ];
  const row = rowOf({
    id: textAt(task, "id"),
    prompt: promptOf(inputs, suite),
    tags: textsAt(task, "tags"),
    files: filesOf(task, suite),
    replies: textsAt(inputs, "follow_up_prompts"),
    max_seconds: numberAt(task, "timeout_seconds") ?? suite.seconds,
    checks: [
      ...expectedChecks(task.get("expected")),
      ...graderChecks([...suite.graders, ...itemsOf(task.get("graders"))], suite),
    ],
    lacks: [
      ...(isOff(task, "enabled") ? ["Its file turns it off."] : []),
      ...suite.lacks,
      ...settingsLacked(unrun),
    ],
  });
  return task.has("split") ? row.set("split", task.get("split") ?? null) : row;
}

/** A task of waza's that comes without its suite, or a row that only borrows its `expected`. Null for any other row. */
export function looseTask(
  row: Fields,
  line: number,
  { references, warnings }: Pick<Suite, "references" | "warnings">,
): Fields | null {
  const expected = otherKeys(row.get("expected"), ["should_trigger"]);
  const hasLists = expected.some((key) => SCORED_KEYS.includes(key));
  const isKnown =
    row.has("graders") || hasLists || expected.some((key) => key === "outcomes" || key === "behavior");
  if (isKnown && textAt(row.get("inputs"), "prompt") !== "")
    return rowOfTask(
      row,
      { references, warnings, skill: "", folder: "", graders: [], seconds: undefined, lacks: [] },
      line,
    );
  if (!hasLists) return null;
  const checks = [
    ...expectedChecks(row.get("expected")),
    ...graderChecks(itemsOf(row.get("graders")), { references, skill: "" }),
    ...expected.flatMap((key) =>
      SCORED_KEYS.includes(key) ? [] : { unsupported: `${quote(key)} under “expected”` },
    ),
  ];
  const rest = [...row].filter(([key]) => key !== "expected" && key !== "graders");
  return new Map(rest).set("assertions", toValue(checks.map(usable)));
}
