// Joins freely worded inputs that name the same thing, such as an order or a person, and expect the same answer. This
// does not depend on learned filler, so it works even when only a few questions are reworded.

import { contradict, exchangesWords, replacesOneWord, without } from "./differences";
import { type Filler, isPassage, isRare, isValue } from "./filler";
import { addHash, sortByHash, sumOf } from "./sums";
import { byInputKey, type Wording } from "./wordings";
import { isName, type Word } from "./words";

const MOST_WORDINGS = 12;
/** How many words a wording may have that the other lacks, apart from filler. */
const MOST_OWN_WORDS = 8;
/** With fewer answers than this, as with yes and no, two different questions often have the same one. */
const MANY_ANSWERS = 3;

const isRareName = (word: Word): boolean => isName(word) && isRare(word);

/** What has been learned about a dataset's words. */
export type Lessons = {
  filler: Filler;
  /** How many different answers its cases expect. */
  answers: number;
  /** Rare words that several wordings of one question are already known to share. */
  subjects: ReadonlySet<Word>;
};

function hasFullName({ sequence }: Wording): boolean {
  return sequence.some((word, index) => {
    const before = sequence[index - 1];
    return before !== undefined && isName(before) && isName(word) && (isRare(before) || isRare(word));
  });
}

/** A hash of the things that a wording names and of its answer. Null when it names nothing in particular. */
export function identityOf(wording: Wording, { filler, subjects }: Lessons): number | null {
  const identity = (names: (word: Word) => boolean): number =>
    addHash(
      sumOf(wording.words, (word) => names(word) || (isValue(word) && !filler.words.has(word))) ?? 0,
      wording.answer,
    );
  const { words } = wording;
  if (words.some((word) => word.identifies && word.count <= 2 * MOST_WORDINGS)) return identity(() => false);
  if (words.some((word) => subjects.has(word))) return identity((word) => subjects.has(word));
  return hasFullName(wording) ? identity((word) => isRareName(word) && !filler.words.has(word)) : null;
}

function askTheSame(a: Wording, b: Wording, { filler, answers }: Lessons): boolean {
  if (exchangesWords(a.sequence, b.sequence) || contradict(a.words, b.words)) return false;
  const onlyInA = without(a.words, b.words);
  const ownA = onlyInA.filter((word) => !filler.words.has(word));
  const ownB = without(b.words, a.words).filter((word) => !filler.words.has(word));
  const own = [...ownA, ...ownB];
  // If two wordings have the same words and were not joined earlier, their word order makes them different.
  if (own.length === 0 || Math.max(ownA.length, ownB.length) > MOST_OWN_WORDS) return false;
  if (own.some((word) => filler.telling.has(word)) || isPassage(without(a.words, onlyInA))) return false;
  if (ownA.some(isName) && ownB.some(isName)) return false;
  if (ownA.length === 0 || ownB.length === 0) return true;
  return answers >= MANY_ANSWERS && !replacesOneWord(a.sequence, b.sequence);
}

/**
 * The groups of two or more that ask one question. A wording joins a group only if it agrees with every member, so
 * no chain of near neighbours becomes one group.
 */
export function joinByIdentity(questions: readonly Wording[], lessons: Lessons): Wording[][] {
  const { sets } = sortByHash(questions, (wording) => identityOf(wording, lessons));
  return sets.flatMap((set) => {
    if (set.length > MOST_WORDINGS) return [];
    const groups: Wording[][] = [];
    for (const wording of set.sort(byInputKey)) {
      const group = groups.find((members) => members.every((member) => askTheSame(wording, member, lessons)));
      if (group) group.push(wording);
      else groups.push([wording]);
    }
    return groups.filter(({ length }) => length > 1);
  });
}
