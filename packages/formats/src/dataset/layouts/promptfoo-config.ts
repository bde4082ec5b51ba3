import { InputError } from "@whetstone/core";

import type { BadRow } from "../../dataset-types";
import { List, type Outline, wholeValue } from "../formats/lists";
import type { Item, RowList } from "../formats/objects";
import { checkRowCount, checkValueCount } from "../limits";
import { isBad, type References, RowFault, type Table } from "../table";
import { type Cell, itemsOf, textAt, textOf, type Value } from "../value";
import { quote, type Warnings } from "../warnings";
import { filesAt, needsFile, objectOf, type Test, testsIn } from "./promptfoo-files";
import { Prompts } from "./promptfoo-prompts";
import { withProviders } from "./promptfoo-providers";
import type { Variables } from "./promptfoo-vars";
import { LOADS_FILE } from "./template";

type Root = Map<string, Outline>;

const CONFIG_KEYS = ["prompts", "providers", "targets", "defaultTest", "assertionTemplates"];
const MOST_HOPS = 8;

const inAnotherFile = (path: string, cause: string): string =>
  `The tests are in another file, ${quote(path)}, which was not read, because ${cause}. Choose that file, or paste its tests in.`;

/** Resolves the references and defaults that a config's tests depend on. */
class Config {
  private readonly targets = new Map<string, Value>();
  private values = 0;

  constructor(
    private readonly root: Root,
    private readonly references: References,
    private readonly variables: Variables,
  ) {}

  /** A part that every test depends on, so a fault in it stops the reading. */
  part(key: string): Value {
    try {
      return this.follow(wholeValue(this.root.get(key) ?? null));
    } catch (fault) {
      if (!(fault instanceof RowFault)) throw fault;
      throw new InputError(`In “${key}”: ${fault.cause} Correct the file, then try again.`);
    }
  }

  follow(value: Cell, hops = 0): Value {
    const pointer = textAt(value, "$ref");
    if (pointer === "") return value ?? null;
    const target = this.targets.get(pointer) ?? this.find(pointer);
    if (target === null || hops === MOST_HOPS) {
      throw new RowFault(
        `The reference ${quote(pointer)} leads to nothing in this file. Paste in what it names.`,
      );
    }
    this.targets.set(pointer, target);
    return this.follow(target, hops + 1);
  }

  private find(pointer: string): Value {
    const [start, key = "", ...path] = pointer.split("/");
    const top = `#/${key}`;
    if (start !== "#") return null;
    if (!this.targets.has(top)) this.targets.set(top, wholeValue(this.root.get(key) ?? null));
    const step = (from: Cell, name: string): Cell =>
      Array.isArray(from) ? from[Number(name)] : objectOf(from).get(name);
    return path.reduce(step, this.targets.get(top)) ?? null;
  }

  private spend(values: number): void {
    this.values += values;
    checkValueCount(this.values);
  }

  private assertions(holder: Test, depth: number): Value[] {
    if (depth > MOST_HOPS) throw new RowFault("Its sets of assertions nest too deep. Flatten them.");
    const listed = itemsOf(this.follow(holder.get("assert"))).flatMap((item) => {
      const files = typeof item === "string" && LOADS_FILE.test(item) ? filesAt(item, this.references) : "";
      return typeof files === "string" ? [item] : files.flatMap((file) => itemsOf(file.value()));
    });
    this.spend(listed.length);
    return listed.map((item) => {
      const assertion = this.follow(item);
      if (!(assertion instanceof Map && assertion.has("assert"))) return assertion;
      return new Map(assertion).set("assert", this.assertions(assertion, depth + 1));
    });
  }

  /** A later layer's variables and options win, and its assertions come last. */
  merge(layers: Test[]): Test {
    const test = new Map(layers.flatMap((layer) => [...layer]));
    for (const key of ["vars", "options", "metadata"]) {
      const parts = layers.map((layer) => this.follow(layer.get(key)));
      const entries = parts.flatMap((part) => [
        ...(key === "vars" ? this.variables.gather(part, test) : objectOf(part)),
      ]);
      this.spend(entries.length);
      if (entries.length > 0) test.set(key, new Map(entries));
    }
    this.spend(test.size);
    const asserting =
      objectOf(test.get("options")).get("disableDefaultAsserts") === true ? layers.slice(1) : layers;
    return test.set(
      "assert",
      asserting.flatMap((layer) => this.assertions(layer, 0)),
    );
  }

  /** What every test starts from. If that is in a file that cannot be read, no test can be run. */
  defaults(): Test {
    const written = this.part("defaultTest");
    const files = typeof written === "string" ? filesAt(written, this.references) : [];
    if (typeof files === "string") return new Map([["unsupported", needsFile(textOf(written), files)]]);
    const defaults = files[0] ? objectOf(files[0].value()) : objectOf(written);
    const providers = itemsOf(this.part(this.root.has("providers") ? "providers" : "targets"));
    const followed = providers.map((provider) => this.find(textAt(provider, "$ref")) ?? provider);
    return withProviders(defaults, followed, this.references);
  }
}

type Planned = { line: number; layers: Value[] } | BadRow;

/** The entries of a config's `tests` or `scenarios`, which may also be one path. */
function entriesOf(part: Outline | undefined): Item[] {
  if (part instanceof List) return part.items;
  const path = part instanceof Map ? part.get("path") : part;
  return typeof path === "string" ? [{ line: 1, value: path }] : [];
}

/** The entry itself, or the entries of the files that it names. */
function opened(entry: Value, references: References): Value[] {
  const path = typeof entry === "string" ? entry : objectOf(entry).has("vars") ? "" : textAt(entry, "path");
  if (path === "") return [entry];
  const files = filesAt(path, references);
  if (typeof files === "string") throw new RowFault(inAnotherFile(path, files));
  return files.flatMap(testsIn);
}

/** A scenario runs each of its tests under each of its configs. */
function* scenarioLayers(scenario: Value, references: References): Generator<Value[]> {
  if (!(scenario instanceof Map)) return yield [scenario];
  const [configs = [], tests = []] = ["config", "tests"].map((key) =>
    itemsOf(scenario.get(key)).flatMap((entry) => opened(entry, references)),
  );
  for (const config of configs.length > 0 ? configs : [new Map()])
    for (const test of tests.length > 0 ? tests : [new Map()]) yield [config, test];
}

/** The items that `read` gives, or one bad row if it meets a fault. */
function orBadRow<Read>(line: number, read: () => Read[]): (Read | BadRow)[] {
  try {
    return read();
  } catch (fault) {
    if (!(fault instanceof RowFault)) throw fault;
    return [{ line, cause: fault.cause }];
  }
}

function plannedTests(root: Root, references: References): Planned[] {
  let count = 0;
  const plan = (key: string, layersOf: (entry: Value) => Iterable<Value[]>): Planned[] =>
    entriesOf(root.get(key)).flatMap((item) => {
      if (isBad(item)) return [item];
      return orBadRow(item.line, () =>
        opened(item.value, references).flatMap((entry) =>
          Array.from(layersOf(entry), (layers) => {
            checkRowCount(++count);
            return { line: item.line, layers };
          }),
        ),
      );
    });
  return [
    ...plan("tests", (test) => [[test]]),
    ...plan("scenarios", (scenario) => scenarioLayers(scenario, references)),
  ];
}

function isConfig(root: Root): boolean {
  const namesFile = (item: Item): boolean =>
    !isBad(item) && typeof item.value === "string" && LOADS_FILE.test(item.value);
  return CONFIG_KEYS.some((key) => root.has(key)) || entriesOf(root.get("tests")).some(namesFile);
}

/** The tests of a promptfoo config, with defaults and references filled in. Null for any other document. */
export function promptfooTests(
  root: Outline,
  references: References,
  variables: Variables,
  warnings: Warnings,
): (RowList & Pick<Table, "roles">) | null {
  if (!(root instanceof Map) || !isConfig(root)) return null;
  const planned = plannedTests(root, references);
  const [first] = planned;
  if (!first) {
    // A config without tests is refused. Otherwise its providers or plugins would be mistaken for cases.
    if (!root.has("defaultTest") && !root.has("redteam")) return null;
    throw new InputError(
      "This promptfoo config has no tests. Add them under “tests”, or choose the file that holds them.",
    );
  }
  if (isBad(first) && planned.every(isBad)) throw new InputError(first.cause);
  const config = new Config(root, references, variables);
  const defaults = config.defaults();
  const prompts = new Prompts(config.part("prompts"), references, variables.unread, warnings);

  function layerOf(value: Value): Test {
    const layer = config.follow(value);
    if (layer instanceof Map) return layer;
    throw new RowFault("The test is not an object. Give it “vars” and “assert”.");
  }

  const items = planned.flatMap((each): Item[] => {
    if (isBad(each)) return [each];
    const { line, layers } = each;
    return orBadRow(line, () => {
      const tests = variables.expand(config.merge([defaults, ...layers.map(layerOf)]), line);
      return tests.map((test) => ({ line, value: prompts.ask(test) }));
    });
  });
  return { items, roles: prompts.roles };
}
