import { InputError } from "@whetstone/core";
import type { ColumnRole } from "../../dataset-types";
import { List, type Outline, wholeValue } from "../formats/lists";
import type { Item, RowList } from "../formats/objects";
import { NEEDS_FILES } from "../input";
import { checkRowCount, checkValueCount } from "../limits";
import { isBad, RowFault, type Table } from "../table";
import { type Cell, isBlank, itemsOf, textAt, type Value } from "../value";
import { quote, type Warnings } from "../warnings";
import { hasLogic, LOADS_FILE, LOADS_SKILL, placeholdersOf, Templates } from "./template";

type Test = Map<string, Value>;
type Root = Map<string, Outline>;

const CONFIG_KEYS = ["prompts", "providers", "targets", "defaultTest", "assertionTemplates"];
const MOST_HOPS = 8;

const NOTICES = {
  filled: {
    code: "prompt-filled",
    message: "Each input is the config's prompt, with a test's variables filled in.",
  },
  first: { code: "first-prompt", message: "The config has several prompts, and only the first was used." },
  unused: {
    code: "prompt-unused",
    message:
      "The config's prompt is in another file, is a chat or has template logic, so the variables alone are the input.",
  },
  defaults: {
    code: "defaults-unread",
    message:
      "“defaultTest” is in another file, so its variables and assertions were not read. Paste them in.",
  },
};

const inAnotherFile = (path: string): string =>
  `The tests are in another file, ${quote(path)}, which is not opened. Choose that file, or paste its tests in.`;

const objectOf = (cell: Cell): Test => (cell instanceof Map ? cell : new Map());

/** Writes out what a config's tests leave to the rest of it: references, defaults and the prompt. */
class Config {
  readonly roles = new Map<string, ColumnRole>();
  private readonly targets = new Map<string, Value>();
  private readonly templates = new Templates();
  private values = 0;

  constructor(
    private readonly root: Root,
    private readonly warnings: Warnings,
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
    const listed = itemsOf(this.follow(holder.get("assert")));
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
      const entries = parts.flatMap((part) => [...objectOf(part)]);
      this.spend(entries.length);
      if (entries.length > 0) test.set(key, new Map(entries));
      if (key === "vars" && parts.some((part) => typeof part === "string"))
        test.set("unsupported", NEEDS_FILES);
    }
    this.spend(test.size);
    const asserting =
      objectOf(test.get("options")).get("disableDefaultAsserts") === true ? layers.slice(1) : layers;
    return test.set(
      "assert",
      asserting.flatMap((layer) => this.assertions(layer, 0)),
    );
  }

  /** The first prompt, when it is plain text in the config itself. */
  prompt(): string | null {
    const prompts = this.part("prompts");
    const [first, second] = itemsOf(prompts);
    if (first === undefined) return null;
    const text = typeof first === "string" ? first.trim() : textAt(first, "raw");
    const isPath = /^(?:[\w+.-]+:\/\/|exec:)|^[^\s{]+\.\w+(?::\w+)?$/.test(text);
    if (text === "" || isPath || /^\[\s*\{\s*"/.test(text) || hasLogic(text)) {
      this.warnings.add(NOTICES.unused);
      return null;
    }
    if (second !== undefined) this.warnings.add(NOTICES.first);
    return text;
  }

  ask(test: Test, prompt: string, names: string[]): Test {
    const vars = objectOf(test.get("vars"));
    this.spend(names.length);
    const used = names.filter((name) => !isBlank(vars.get(name)) && !LOADS_SKILL.test(textAt(vars, name)));
    if (test.has("prompt") || (used.length === 0 && (names.length > 0 || vars.size > 0))) return test;
    // A prompt that is one variable and no more may stand for a conversation, which must stay a list.
    const [only] = /^\{\{[^{}]*\}\}$/.test(prompt) ? used : [];
    const filled = new Set(used);
    const variable = (name: string): Cell => (filled.has(name) ? vars.get(name) : "");
    test.set("prompt", only ? (vars.get(only) ?? null) : this.templates.fill(prompt, variable).trim());
    if (!only) this.warnings.add(NOTICES.filled);
    if (used.some((name) => LOADS_FILE.test(textAt(vars, name)))) test.set("unsupported", NEEDS_FILES);
    for (const name of used) this.roles.set(`vars.${name}`, "ignore");
    return test;
  }
}

type Planned = { line: number; layers: Value[] } | Extract<Item, { cause: string }>;

/** A scenario runs each of its tests under each of its configs. */
function* scenarioTests(scenarios: Outline | undefined): Generator<Planned> {
  for (const item of scenarios instanceof List ? scenarios.items : []) {
    if (isBad(item)) yield item;
    else if (!(item.value instanceof Map)) yield { line: item.line, layers: [item.value] };
    else {
      const [configs = [], tests = []] = ["config", "tests"].map((key) =>
        itemsOf(objectOf(item.value).get(key)),
      );
      for (const config of configs.length > 0 ? configs : [new Map()])
        for (const test of tests.length > 0 ? tests : [new Map()])
          yield { line: item.line, layers: [config, test] };
    }
  }
}

function plannedTests(root: Root): Planned[] {
  const tests = root.get("tests");
  const path = typeof tests === "string" ? tests : tests instanceof Map ? tests.get("path") : null;
  const items = tests instanceof List ? tests.items : [];
  const paths = items.map((item) => !isBad(item) && typeof item.value === "string" && item.value);
  const elsewhere = path ?? (paths.every(Boolean) ? paths[0] : null);
  if (typeof elsewhere === "string") throw new InputError(inAnotherFile(elsewhere));
  const planned = items.map(
    (item): Planned => (isBad(item) ? item : { line: item.line, layers: [item.value] }),
  );
  for (const test of scenarioTests(root.get("scenarios"))) checkRowCount(planned.push(test));
  return planned;
}

/** The tests of a promptfoo config, each whole in itself. Null for any other document. */
export function promptfooTests(root: Outline, warnings: Warnings): (RowList & Pick<Table, "roles">) | null {
  if (!(root instanceof Map) || !CONFIG_KEYS.some((key) => root.has(key))) return null;
  const planned = plannedTests(root);
  if (planned.length === 0) {
    // Its providers, assertions or plugins would pass for a list of cases.
    if (!root.has("defaultTest") && !root.has("redteam")) return null;
    throw new InputError(
      "This promptfoo config has no tests. Add them under “tests”, or choose the file that holds them.",
    );
  }
  const config = new Config(root, warnings);
  const defaults = config.part("defaultTest");
  if (typeof defaults === "string") warnings.add(NOTICES.defaults);
  const prompt = config.prompt();
  const names = placeholdersOf(prompt ?? "");

  function layerOf(value: Value): Test {
    const layer = config.follow(value);
    if (layer instanceof Map && !(layer.has("path") && !layer.has("vars"))) return layer;
    const path = typeof layer === "string" ? layer : textAt(layer, "path");
    throw new RowFault(
      path ? inAnotherFile(path) : "The test is not an object. Give it “vars” and “assert”.",
    );
  }

  const items = planned.map((each): Item => {
    if (isBad(each)) return each;
    try {
      const test = config.merge([objectOf(defaults), ...each.layers.map(layerOf)]);
      return { line: each.line, value: prompt === null ? test : config.ask(test, prompt, names) };
    } catch (fault) {
      if (!(fault instanceof RowFault)) throw fault;
      return { line: each.line, cause: fault.cause };
    }
  });
  return { items, roles: config.roles };
}
