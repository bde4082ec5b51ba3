import { InputError } from "@whetstone/core";
import { List, type Outline, wholeValue } from "../formats/lists";
import type { Item, RowList } from "../formats/objects";
import { isBad, type References } from "../table";
import { type Cell, isBlank, itemsOf, textAt, type Value } from "../value";
import { quote } from "../warnings";

type Fields = Map<string, Value>;

const fields = (object: Record<string, Value>): Fields => new Map(Object.entries(object));
const entriesOf = (cell: Cell): [string, Value][] =>
  (cell instanceof Map ? [...cell] : []).filter(([, value]) => !isBlank(value));

const EXPECTED_KEY = /^(?:output_(?:not_)?contains(?:_any)?|outcomes|behavior)$/;
const TEXT_KEY = /^(?:output_)?(?:(not_)?contains(_cs)?|(?:regex|must)_(not_)?(match))$/;

/** One key of a task's `expected` or of a text grader, as assertions. A key that is not known stays unsupported. */
function assertionsOf([key, value]: [string, Value]): Fields[] {
  if (key === "output_contains_any") return [fields({ type: "contains_any", values: value })];
  const [known, notContains, caseSensitive, notMatch, match] = TEXT_KEY.exec(key) ?? [];
  if (!known) return [fields({ type: key })];
  const negate = Boolean(notContains ?? notMatch);
  return itemsOf(value).map((text) =>
    fields(
      match
        ? { type: "regex", pattern: text, negate }
        : { type: "contains", value: text, negate, ignore_case: !caseSensitive },
    ),
  );
}

function gradersOf(graders: Cell): Fields[] {
  return itemsOf(graders).flatMap((grader) => {
    const type = textAt(grader, "type");
    if (!(grader instanceof Map) || !["text", "regex"].includes(type))
      return [fields({ type: type || "grader" })];
    const assertions = entriesOf(grader.get("config")).flatMap(assertionsOf);
    // A grader's score is the share of its own checks that pass.
    const weight = String(Number(textAt(grader, "weight") || 1) / assertions.length);
    return assertions.map((assertion) => assertion.set("weight", weight));
  });
}

/** A task of Microsoft's waza, with its `expected` and `graders` as assertions. Null for any other row. */
export function wazaRow(row: Fields): Fields | null {
  const expected = entriesOf(row.get("expected"));
  const hasGraders = textAt(row.get("inputs"), "prompt") !== "" && row.has("graders");
  if (
    !hasGraders &&
    !expected.some(
      ([key, value]) => EXPECTED_KEY.test(key) && (row.has("inputs") || (key.startsWith("output_") && value)),
    )
  )
    return null;
  const checks = expected.filter(([key]) => key !== "should_trigger").flatMap(assertionsOf);
  const rest = [...row].filter(([key]) => key !== "expected" && key !== "graders");
  return new Map(rest).set("assertions", [...checks, ...gradersOf(row.get("graders"))]);
}

/** The tasks that a waza suite lists by path, each with the suite's own graders. Null for any other document. */
export function wazaTasks(root: Outline, references: References): RowList | null {
  const tasks = root instanceof Map && root.has("skill") ? root.get("tasks") : null;
  if (!(tasks instanceof List && root instanceof Map)) return null;
  const paths = tasks.items.flatMap((item) =>
    !isBad(item) && typeof item.value === "string" && /\.ya?ml$/.test(item.value)
      ? [{ line: item.line, path: item.value }]
      : [],
  );
  if (paths.length === 0) return null;
  const shared = itemsOf(wholeValue(root.get("graders") ?? null));
  const items = paths.flatMap(({ line, path }) => {
    const files = references.open(path);
    if (typeof files === "string")
      throw new InputError(
        `The tasks are in ${quote(path)}, which was not read, because ${files}. Choose a task's own file.`,
      );
    return files.map((file): Item => {
      const task = new Map(entriesOf(file.value()));
      return { line, value: task.set("graders", [...shared, ...itemsOf(task.get("graders"))]) };
    });
  });
  return { items };
}
