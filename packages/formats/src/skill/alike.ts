import { compareText, fold } from "@whetstone/core";

/** The share of two descriptions' words that both have, from which they get a warning. */
const ALIKE = 0.7;
/** How many skills with one word a description is compared with. It keeps a library of near copies from taking quadratic time. */
const MOST_FOR_A_WORD = 8;

const FILLER = new Set(
  "a an and any are as asks at be by for from in is it of on or skill that the this to use used user wants when with".split(
    " ",
  ),
);
/** A word, or one character of a script that has no spaces, with the character after it. */
const WORD =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])(?=(.?))|[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+|\p{N}+/gu;

function wordsOf(text: string): Set<string> {
  const words = Array.from(fold(text).matchAll(WORD), ([word, , next = ""]) => word + next);
  return new Set(words.filter((word) => !FILLER.has(word)));
}

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared / (a.size + b.size - shared);
}

/**
 * Each skill whose description is much like an earlier one's, with the share of their words that both have. Two such
 * descriptions must share one of their rarest words.
 */
export function* alikeDescriptions<Skill extends { name: string; description: string | null }>(
  skills: readonly Skill[],
): Generator<{ skill: Skill; other: Skill; share: number }> {
  const all = skills.map((skill) => ({ skill, words: wordsOf(skill.description ?? "") }));
  const counts = new Map<string, number>();
  for (const { words } of all) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const byWord = new Map<string, typeof all>();
  for (const own of all) {
    const { skill, words } = own;
    const rarest = [...words]
      .sort((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0) || compareText(a, b))
      .slice(0, words.size - Math.ceil(words.size * ALIKE) + 1);
    const [nearest] = [...new Set(rarest.flatMap((word) => byWord.get(word) ?? []))]
      .filter((other) => other.skill.name !== skill.name)
      .map((other) => ({ other: other.skill, share: likeness(words, other.words) }))
      .sort((a, b) => b.share - a.share);
    for (const word of rarest) byWord.set(word, [...(byWord.get(word) ?? []), own].slice(-MOST_FOR_A_WORD));
    if (nearest && nearest.share >= ALIKE) yield { skill, ...nearest };
  }
}

/** The warning for such a skill. `other` names the one that it is like. */
export const describeAlike = (share: number, other: string): string =>
  `The description shares ${Math.round(share * 100)}% of its words with that of ${other}, so an agent may load the wrong one. Say in each what sets it apart.`;
