import { checkExpandedSize } from "../limits";
import { type Cell, isBlank, itemsOf, leastLength, Numeral, textOf, type Value } from "../value";

/** A variable that loads the skill under test. A run gives the model the skill itself. */
export const LOADS_SKILL = /^file:\/\/(?:\S*\/)?SKILL\.md$/;
export const LOADS_FILE = /^file:\/\/\S+$/;

const PATH = String.raw`(?!env\.|_conversation)[\w-]{1,100}(?:\.\w{1,100}|\[\d{1,6}\]){0,8}`;
const FILTER = String.raw`\|\s*(trim|upper|lower|dump|safe|join\(\s*["'][^"']{0,20}["']\s*\))\s*`;
const tag = (inside: string): string => String.raw`\{%-?\s*${inside}\s*-?%\}`;
/** Matches the body of a block. Blocks of the same kind cannot be nested. */
const bodyOf = (kind: string): string =>
  String.raw`(?<${kind}>(?:(?!\{%-?\s*${kind}\b).)*?)${tag(`end${kind}`)}`;

/** The part of Nunjucks that is filled in: variables, a few filters, plain loops and plain conditions. */
const PART = new RegExp(
  [
    String.raw`\{\{\s*(?<path>${PATH})\s*(?<filters>(?:${FILTER})*)\}\}`,
    tag(String.raw`for (?<item>\w+) in (?<list>${PATH})`) + bodyOf("for"),
    tag(`if (?<not>not )?(?<test>${PATH})`) + bodyOf("if"),
  ].join("|"),
  "gs",
);
const ELSE = new RegExp(tag("else"));

type Parts = Partial<Record<"path" | "filters" | "item" | "list" | "for" | "not" | "test" | "if", string>>;
type Scope = (name: string) => Cell;

const partsIn = (template: string): Parts[] =>
  template.includes("{") ? [...template.matchAll(PART)].map(({ groups = {} }) => groups) : [];
const stepsOf = (path: string): string[] => path.split(/[.[\]]+/).filter(Boolean);

/** The variables that a template takes from its test. */
export function placeholdersOf(template: string): string[] {
  return partsIn(template).flatMap((part) => {
    const inner = placeholdersOf(part.for ?? part.if ?? "");
    const [name = ""] = stepsOf(part.path ?? part.list ?? part.test ?? "");
    return [name, ...inner.filter((each) => !part.list || (each !== part.item && each !== "loop"))];
  });
}

/** The variables of `placeholdersOf`, and those under any filter, as in `{{ name | title }}`. */
export function variablesIn(template: string): string[] {
  return [...template.matchAll(/\{\{\s*([\w-]{1,100})/g)].map(([, name = ""]) => name);
}

/** Whether a template needs more of Nunjucks than is filled in here. The rest is a program, which is never run. */
export function hasLogic(template: string): boolean {
  if (!template.includes("{")) return false;
  if (/\{[{%]/.test(template.replace(PART, ""))) return true;
  return partsIn(template).some((part) => hasLogic(part.for ?? part.if?.replace(ELSE, "") ?? ""));
}

function lookUp(path: string, scope: Scope): Cell {
  const [name = "", ...steps] = stepsOf(path);
  const step = (from: Cell, key: string): Cell =>
    Array.isArray(from) ? from[Number(key)] : from instanceof Map ? from.get(key) : undefined;
  return steps.reduce(step, scope(name));
}

function filtered(value: Cell, filter: string): Cell {
  if (filter === "trim") return textOf(value).trim();
  if (filter === "upper") return textOf(value).toUpperCase();
  if (filter === "lower") return textOf(value).toLowerCase();
  if (filter === "dump") return typeof value === "string" ? JSON.stringify(value) : value;
  const separator = /["'](.*)["']/s.exec(filter)?.[1]?.replaceAll("\\n", "\n");
  return separator === undefined ? value : itemsOf(value).map(textOf).join(separator);
}

const isTrue = (value: Cell): boolean =>
  value instanceof Numeral ? Number(value.text) !== 0 : value !== false && !isBlank(value);

/** Fills in promptfoo's templates, and limits their total size, because one can repeat a long value many times. */
export class Templates {
  private chars = 0;

  fill(template: string, scope: Scope): string {
    this.spend(template.length + 1);
    return template.replace(PART, (...match) => this.part(match.at(-1), scope));
  }

  private part({ path, filters = "", item, list, not, test = "", ...bodies }: Parts, scope: Scope): string {
    if (path) {
      const value = lookUp(path, scope);
      this.spend(leastLength(value, Infinity));
      const names = [...filters.matchAll(new RegExp(FILTER, "g"))].map(([, name = ""]) => name);
      return textOf(names.reduce(filtered, value));
    }
    if (!list) {
      const [yes = "", no = ""] = (bodies.if ?? "").split(ELSE);
      return this.fill(isTrue(lookUp(test, scope)) === !not ? yes : no, scope);
    }
    const turns = itemsOf(lookUp(list, scope)).map((value, at, all) => {
      const loop = new Map<string, Value>([
        ["index", String(at + 1)],
        ["index0", String(at)],
        ["first", at === 0],
        ["last", at === all.length - 1],
      ]);
      return this.fill(bodies.for ?? "", (name) =>
        name === item ? value : name === "loop" ? loop : scope(name),
      );
    });
    return turns.join("");
  }

  private spend(chars: number): void {
    this.chars += chars;
    checkExpandedSize(this.chars);
  }
}
