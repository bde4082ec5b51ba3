// Expected values such as "2\sqrt{3}" or "(1, 2)". They are compared as written, and never simplified.

import type { Span } from "../../cases/check";
import { followedBy, precededBy } from "./cues";
import { nameKey } from "./mentions";
import type { Plain } from "./plain";

const LONGEST = 200;
const MATH = /\\[a-z]{2}|[\^√π]|[\w)] ?[+=] ?[\w(\\]|^[([][^,]+,.+[)\]]$/;

export function isFormula(value: string): boolean {
  const hasWord = /[a-z]{4}/.test(nameKey(value).replace(/\\[a-z]+/g, ""));
  return value.length <= LONGEST && MATH.test(value) && !hasWord && /[^a-z ]/.test(nameKey(value));
}

const hasMoreBefore = precededBy(String.raw`[a-z\d)√π^/.]|[+×*/^±] ?|[\w)π] - |-|[/√^]\(`);
const hasMoreAfter = followedBy(String.raw`[a-z\d(√π^/]|\.\d|\)[/^]| ?[-+×*/^] ?[\w(√π]`);

/** Where a reply has the whole formula, with any spacing, and not as a part of a longer one. */
export function findFormula({ lower }: Plain, value: string): Span[] {
  const characters = [...nameKey(value).replace(/\s|°$/g, "")];
  const pattern = characters.map((character) => character.replace(/[$(-+.?[-^{-}]/, "\\$&")).join(" ?");
  return Array.from(lower.matchAll(new RegExp(pattern, "g")), ({ index, 0: text }) => ({
    start: index,
    end: index + text.length,
  })).filter(({ start, end }) => !hasMoreBefore(lower, start) && !hasMoreAfter(lower, end));
}
