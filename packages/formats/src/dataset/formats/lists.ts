import { keyOf, labelOfList, roleOfKey } from "../names";
import { isBad, RowFault } from "../table";
import type { Value } from "../value";
import { quoteAll, type Warnings } from "../warnings";
import type { Item, RowList } from "./objects";

export class List {
  readonly items: Item[] = [];
}

/** A single text under a name such as `should_trigger`. It may be one query, or a label. */
export class LoneText extends List {}

/** A document whose outermost lists keep each item's line, because those items may be the cases. */
export type Outline = Value | List | Map<string, Outline>;

/** A part of a document as one value. A broken item in any of its lists is thrown as a `RowFault`. */
export function wholeValue(outline: Outline): Value {
  if (outline instanceof Map) return new Map([...outline].map(([key, part]) => [key, wholeValue(part)]));
  if (!(outline instanceof List)) return outline;
  const values = outline.items.map((item) => {
    if (isBad(item)) throw new RowFault(`${item.cause} See line ${item.line}.`);
    return item.value;
  });
  return outline instanceof LoneText ? (values[0] ?? null) : values;
}

/** A list, with what its name and those of the objects around it say about its rows. */
type Found = { name: string; list: List; label?: string; split?: string; outerSplit?: string };

const named = (names: string[], value: string): [string, string][] =>
  names.map((name) => [keyOf(name), value]);

const CASES = new Set(
  ["evals", "queries", "eval_queries", "eval_cases", "cases", "examples", "dataset", "tests"].map(keyOf),
);

const SPLITS = new Map([
  ...named(["train"], "train"),
  ...named(["validation", "val", "dev"], "validation"),
  ...named(["test"], "sealed"),
]);

function* listsIn(outline: Outline, place: Omit<Found, "list">): Generator<Found> {
  if (outline instanceof List) yield { ...place, list: outline };
  if (!(outline instanceof Map)) return;
  // Lists under a trigger label inherit it. If one has a name such as `cases`, only that one does.
  const inGroups = !keysOf(outline).some((key) => CASES.has(key));
  for (const [name, value] of outline) {
    const label = labelOfList(name) ?? (inGroups || CASES.has(keyOf(name)) ? place.label : undefined);
    const outerSplit = place.split ?? place.outerSplit;
    yield* listsIn(value, { name, label, split: SPLITS.get(keyOf(name)), outerSplit });
  }
}

const holdsObjects = ({ list }: Found): boolean =>
  list.items.some((item) => isBad(item) || item.value instanceof Map);

const holdsTexts = ({ list }: Found): boolean =>
  list.items.some((item) => !isBad(item) && typeof item.value === "string");

const keysOf = (root: Outline): string[] => (root instanceof Map ? [...root.keys()].map(keyOf) : []);

export function isSkillCreator(root: Outline): boolean {
  return keysOf(root).some((key) => key === "evals" || key === "skillname");
}

/** Whether a document is one case whose input has no usual name: a task with `inputs`, or one ShareGPT conversation. */
function asksOtherwise(root: Outline): boolean {
  if (!(root instanceof Map)) return false;
  const turns = root.get("conversations");
  const isTurn = (item: Item): boolean => !isBad(item) && item.value instanceof Map && item.value.has("from");
  return (
    root.get("inputs") instanceof Map ||
    root.has("vars") ||
    (turns instanceof List && turns.items.some(isTurn))
  );
}

const POLE = /^(positive|negative)(?:s|triggers?|prompts|queries|cases|examples)?$/;
const poleOf = ({ name }: Found): string | undefined => POLE.exec(keyOf(name))?.[1];

const CHECK_ROLES = ["expected", "required_terms", "forbidden_terms", "expectations"];

const holdsChecks = ({ list }: Found): boolean =>
  list.items.some(
    (item) =>
      !isBad(item) &&
      item.value instanceof Map &&
      [...item.value.keys()].some((key) => CHECK_ROLES.includes(roleOfKey(keyOf(key)) ?? "")),
  );

/** Reads lists named “positive” and “negative” as trigger lists, with a warning because that is a guess. */
function polarLists(all: Found[], warnings: Warnings): Found[] {
  const lists = all.filter(poleOf);
  if (new Set(lists.map(poleOf)).size < 2) return [];
  if (lists.some(holdsChecks)) return lists;
  const names = quoteAll([...new Set(lists.map(({ name }) => name))]);
  warnings.add({
    code: "polar-lists",
    message: `The lists ${names} were read as queries that should, and should not, load the skill.`,
  });
  for (const each of lists) each.label = String(poleOf(each) === "positive");
  return lists;
}

/** The lists that hold a document's cases: those with a known name, or else its longest list of objects. */
export function findLists(root: Outline, warnings: Warnings): RowList[] {
  if (root instanceof List) return [root];
  const found = [...listsIn(root, { name: "" })];
  const hasTriggerList = found.some(
    (each) => each.label && !(each.list instanceof LoneText) && (holdsTexts(each) || holdsObjects(each)),
  );
  // With no such list beside it, `"should_trigger": "yes"` is a label and not a query.
  const all = found.filter(({ list }) => hasTriggerList || !(list instanceof LoneText));
  const isCase =
    !hasTriggerList && (keysOf(root).some((key) => roleOfKey(key) === "input") || asksOtherwise(root));
  const known = all
    .filter(({ name, label, split }) => label || split || CASES.has(keyOf(name)))
    .filter((each) => !isCase || holdsObjects(each));
  if (known.length === 0 && isCase) return [];
  if (known.length === 0) known.push(...polarLists(all, warnings));

  const byLength = all.filter(holdsObjects).sort((a, b) => b.list.items.length - a.list.items.length);
  const chosen = new Set(known.length > 0 ? known : byLength.slice(0, 1));
  // Where cases are bare texts, any other list of texts may be more of them.
  const textsCount = known.some(holdsTexts);
  const unread = all.filter(
    (each) => !chosen.has(each) && (holdsObjects(each) || (textsCount && holdsTexts(each))),
  );
  if (unread.length > 0) {
    const home = hasTriggerList ? "“should_trigger” or “should_not_trigger”" : "“cases”";
    const names = quoteAll(unread.map(({ name }) => name));
    const message = `These lists were not read: ${names}. If one holds cases, move them to a list named ${home}.`;
    warnings.add({ code: "unread-lists", message });
  }
  // One object named “test” around every list is a wrapper, not a split.
  const outerSplits = new Set(known.map(({ outerSplit }) => outerSplit)).size > 1;
  return [...chosen].map(({ list, label, split, outerSplit }) => ({
    items: list.items,
    label,
    split: split ?? (outerSplits ? outerSplit : undefined),
  }));
}
