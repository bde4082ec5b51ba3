import { keyOf, roleOfKey } from "../names";
import { isBad } from "../table";
import type { Value } from "../value";
import { quoteAll, type Warnings } from "../warnings";
import type { Item, RowList } from "./objects";

export class List {
  readonly items: Item[] = [];
}

/** A document down to its outermost lists. */
export type Outline = Value | List | Map<string, Outline>;

type Implied = RowList["implied"];

const named = (names: string[], implied?: Implied): [string, Implied][] =>
  names.map((name) => [keyOf(name), implied]);

/** The names of lists of cases, with what each name says about its rows. */
const LISTS = new Map([
  ...named(["evals", "queries", "eval_queries", "cases", "examples", "dataset", "tests"]),
  ...named(["should_trigger", "should_trigger_prompts"], ["should_trigger", "true"]),
  ...named(["should_not_trigger", "should_not_trigger_prompts"], ["should_trigger", "false"]),
  ...named(["near_neighbor", "near_neighbors", "near_neighbor_prompts"], ["should_trigger", "false"]),
  ...named(["train"], ["split", "train"]),
  ...named(["validation", "val", "dev"], ["split", "validation"]),
  ...named(["test"], ["split", "sealed"]),
]);

function* listsIn(outline: Outline, name: string): Generator<[string, List]> {
  if (outline instanceof List) yield [name, outline];
  else if (outline instanceof Map) for (const [key, value] of outline) yield* listsIn(value, key);
}

const holdsObjects = ({ items }: List): boolean =>
  items.some((item) => isBad(item) || item.value instanceof Map);

const keysOf = (root: Outline): string[] => (root instanceof Map ? [...root.keys()].map(keyOf) : []);

export function isSkillCreator(root: Outline): boolean {
  return keysOf(root).some((key) => key === "evals" || key === "skillname");
}

/** The lists that hold a document's cases: those with a known name, or else its lists of objects. */
export function findLists(root: Outline, warnings: Warnings): RowList[] {
  if (root instanceof List) return [root];
  const all = [...listsIn(root, "")];
  const isCase = keysOf(root).some((key) => roleOfKey(key) === "input");
  const known = all.filter(([name, list]) => LISTS.has(keyOf(name)) && (!isCase || holdsObjects(list)));
  if (known.length === 0 && isCase) return [];

  const others = all.filter(([name, list]) => !LISTS.has(keyOf(name)) && holdsObjects(list));
  const longest = (): typeof others =>
    others.toSorted(([, a], [, b]) => b.items.length - a.items.length).slice(0, 1);
  const chosen = known.length > 0 ? known : longest();
  const unread = others.filter(([, list]) => list !== chosen[0]?.[1]).map(([name]) => name);
  if (unread.length > 0) {
    const message = `These lists were not read: ${quoteAll(unread)}. If one holds cases, move them to a list named “cases”.`;
    warnings.add({ code: "unread-lists", message });
  }
  return chosen.map(([name, { items }]) => ({ items, implied: LISTS.get(keyOf(name)) }));
}
