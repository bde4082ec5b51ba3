import type { Item, RowList } from "../formats/objects";
import { checkRowCount, checkValueCount } from "../limits";
import { isBad, type References } from "../table";
import { itemsOf, textAt, type Value } from "../value";
import type { Warnings } from "../warnings";
import { contentOf, filesAt, needsFile, objectOf, type Test, withValueRead } from "./promptfoo-files";
import { withProviders } from "./promptfoo-providers";
import { hasLogic, LOADS_FILE, LOADS_SKILL, placeholdersOf, Templates } from "./template";

const EXPANDED = {
  code: "variables-expanded",
  message:
    "A variable holds a list, so the test gives one case for each combination, as in promptfoo. To keep the list whole, set “disableVarExpansion” in the test's options.",
};

const NEEDS_CODE = "Its variables are made by code (“transformVars”), which is never run.";

/** Writes out a promptfoo test's variables: the files that they name, and a case for each combination of their lists. */
export class Variables {
  /** Why a case cannot be run, by the text of a variable or a prompt that could not be read. */
  readonly unread = new Map<string, string>();
  private readonly templates = new Templates();
  private count = 0;
  private values = 0;

  constructor(
    private readonly references: References,
    private readonly warnings: Warnings,
  ) {}

  /** Merges the files that a test's `vars` names in place of an object. */
  gather(vars: Value, test: Test): Test {
    if (vars instanceof Map) return vars;
    const entries = itemsOf(vars).flatMap((path): [string, Value][] => {
      if (typeof path !== "string") return [...objectOf(path)];
      const files = filesAt(path, this.references);
      if (typeof files !== "string") return files.flatMap((file) => [...objectOf(file.value())]);
      test.set("unsupported", needsFile(path, files));
      return [["vars", path]];
    });
    return new Map(entries);
  }

  /** One test for each combination of the variables. */
  expand(written: Test, line: number): Test[] {
    const test = withProviders(written, itemsOf(written.get("provider")), this.references);
    const options = objectOf(test.get("options"));
    if (options.has("transformVars")) test.set("unsupported", NEEDS_CODE);
    const expands = options.get("disableVarExpansion") !== true;
    const lists = [...this.gather(test.get("vars") ?? null, test)].map(([name, value]) => {
      const isList = Array.isArray(value) && typeof value[0] === "string";
      if (!isList) return { name, values: this.read(value) };
      const values = value.flatMap((item) => this.read(item));
      return { name, values: expands ? values : [values] };
    });
    const count = lists.reduce((product, { values }) => product * values.length, 1);
    this.count += count;
    this.values += count * lists.length;
    checkRowCount(this.count);
    checkValueCount(this.values);
    if (count > 1) this.warnings.add(EXPANDED, line);
    if (test.has("assert"))
      test.set(
        "assert",
        itemsOf(test.get("assert")).map((each) => withValueRead(each, this.references)),
      );

    let combinations: Test[] = [new Map()];
    for (const { name, values } of lists)
      combinations = combinations.flatMap((vars) =>
        values.map((value) => (values.length > 1 ? new Map(vars) : vars).set(name, value)),
      );
    return combinations.map((vars) => new Map(test).set("vars", this.filled(vars)));
  }

  /** A variable's value, or the content of each file that it names. */
  private read(value: Value): Value[] {
    if (typeof value !== "string" || !LOADS_FILE.test(value) || LOADS_SKILL.test(value)) return [value];
    const files = filesAt(value, this.references);
    if (typeof files !== "string") return files.map(contentOf);
    this.unread.set(value, needsFile(value, files));
    return [value];
  }

  /** A variable may be a template over the others. */
  private filled(vars: Test): Test {
    for (const [name, value] of vars) {
      if (typeof value !== "string" || !value.includes("{{") || hasLogic(value)) continue;
      const isAtHand = (other: string): boolean =>
        other !== name && vars.has(other) && !LOADS_FILE.test(textAt(vars, other));
      if (placeholdersOf(value).every(isAtHand))
        vars.set(
          name,
          this.templates.fill(value, (other) => vars.get(other)),
        );
    }
    return vars;
  }

  /** For promptfoo's tests in a file that has no config around them. Other rows stay as they are. */
  inList(list: RowList): RowList {
    const isTest = (item: Item): boolean =>
      !isBad(item) && item.value instanceof Map && item.value.has("assert");
    if (!list.items.some(isTest)) return list;
    const items = list.items.flatMap((item): Item[] => {
      if (isBad(item) || !isTest(item) || !needsWork(objectOf(item.value))) return [item];
      return this.expand(new Map(objectOf(item.value)), item.line).map((value) => ({
        line: item.line,
        value,
      }));
    });
    return { ...list, items };
  }
}

function refers(value: Value): boolean {
  if (typeof value === "string") return value.startsWith("file://") || value.includes("{{");
  if (Array.isArray(value) || value instanceof Map)
    for (const inner of value.values()) if (refers(inner)) return true;
  return false;
}

/** Whether a test has anything to expand. Most have only plain texts, and need not be copied. */
function needsWork(test: Test): boolean {
  const vars = test.get("vars") ?? new Map();
  return (
    !(vars instanceof Map) ||
    test.has("options") ||
    test.has("provider") ||
    [...vars.values()].some(Array.isArray) ||
    refers(test)
  );
}
