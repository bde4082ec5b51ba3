// Learns a dataset's filler: the words that come and go among cases which share their rare words and their answer.

import { replacesOneWord } from "./differences";
import { sortByHash, sumOf } from "./sums";
import type { Wording } from "./wordings";
import { isName, type Word } from "./words";

/** A word is rare when at most this many wordings have it. */
const RARE = 8;
/** More wordings than this with the same rare words are a topic, and not one question. */
const MOST_WORDINGS = 30;
/** Wordings that share more rare words than this share a passage, about which each may ask something else. */
const PASSAGE_WORDS = 8;
/** A word must come and go in this many sets of wordings before it is taken for filler. */
const FEWEST_SETS = 3;

export const isRare = (word: Word): boolean => word.count <= RARE;
export const isValue = (word: Word): boolean => word.kind === "value";

/** The ways to pick the words that say what a case is about. Rare filler would mislead the last one alone. */
const SUBJECTS: ((word: Word) => boolean)[] = [
  ({ identifies }) => identifies,
  isValue,
  (word) => isValue(word) || isName(word),
  (word) => word.identifies || isRare(word),
];

/** Of the wordings that have a word, how many stand beside one that lacks it. */
type Evidence = {
  sets: number;
  /** The other expects the same answer. */
  needless: number;
  /** The other expects another answer. */
  disputed: number;
  /** The word is negated in the other, or fills a blank of a template. */
  telling: number;
};

export type Filler = {
  words: ReadonlySet<Word>;
  /** Words that the dataset shows to change what is asked. */
  telling: ReadonlySet<Word>;
};

/** Whether wordings share so much that it is a passage, or a list of options. */
export function isPassage(shared: readonly Word[]): boolean {
  return shared.filter((word) => word.count <= MOST_WORDINGS).length > PASSAGE_WORDS;
}

/** Whether the wordings are one sentence with its blanks filled in different ways. */
function isTemplate(set: readonly Wording[]): boolean {
  return (
    set.every(({ sequence }) => sequence.length === set[0]?.sequence.length) &&
    set.every((one) => set.some((other) => replacesOneWord(one.sequence, other.sequence)))
  );
}

/** Whether a wording that lacks this name or value has another in its place, as "to Bo" has for "to Ann". */
function hasRival(word: Word, set: readonly Wording[], shared: readonly Word[]): boolean {
  if (!isName(word) && !isValue(word)) return false;
  // A symbol or a bare "not" always changes what is asked.
  if (isValue(word) && (word.text === "not" || !/^[\p{L}\d]+$/u.test(word.text))) return true;
  const own = set.find(({ sequence }) => sequence.includes(word))?.sequence ?? [];
  const [before, after] = [own[own.indexOf(word) - 1], own[own.indexOf(word) + 1]];
  const isAlike = isName(word) ? isName : isValue;
  const takesItsPlace = (other: Word, index: number, sequence: Word[]): boolean =>
    isAlike(other) &&
    !shared.includes(other) &&
    ((before !== undefined && sequence[index - 1] === before) ||
      (after !== undefined && sequence[index + 1] === after));
  return set.some(({ sequence }) => !sequence.includes(word) && sequence.some(takesItsPlace));
}

/** Adds what one set of wordings with the same subject shows of each word that only some of them have. */
function weigh(set: readonly Wording[], evidenceOf: (word: Word) => Evidence, varied: boolean): void {
  // Each word's holders are the bits of a number, which MOST_WORDINGS keeps small enough.
  const holders = new Map<Word, number>();
  for (const [index, { words }] of set.entries())
    for (const word of words) holders.set(word, (holders.get(word) ?? 0) | (1 << index));
  const everyone = (1 << set.length) - 1;
  const agreeing = set.map(({ answer }) =>
    set.reduce((bits, other, index) => (other.answer === answer ? bits | (1 << index) : bits), 0),
  );
  const shared = [...holders].flatMap(([word, bits]) => (bits === everyone ? word : []));
  const passage = isPassage(shared);
  const identified = shared.some(({ identifies }) => identifies) || shared.filter(isName).length > 1;
  // With one answer for all, nothing but a thing that they all name shows that these belong together.
  const unrelated = isTemplate(set) || (!varied && (passage || !identified));

  for (const [word, bits] of holders) {
    if (bits === everyone) continue;
    const evidence = evidenceOf(word);
    const denied = word.denies !== undefined && holders.has(word.denies);
    const rivalled = passage ? isName(word) || isValue(word) : hasRival(word, set, shared);
    evidence.sets += 1;
    for (const [index, { asked }] of set.entries()) {
      if ((bits & (1 << index)) === 0) continue;
      const peers = agreeing[index] ?? 0;
      const asks = passage && (asked.includes(word) || word.text.includes("#"));
      const lacking = everyone & ~bits;
      // One wrong label among five wordings says nothing about their words.
      const disputed = countBits(lacking & ~peers) * 4 > countBits(lacking);
      if (unrelated || denied || rivalled || asks || (disputed && !identified)) evidence.telling += 1;
      else if (lacking & peers) evidence.needless += 1;
      if (disputed) evidence.disputed += 1;
    }
  }
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** The words whose wordings do not all expect one answer. */
function wordsOfManyAnswers(wordings: readonly Wording[]): Set<Word> {
  const firsts = new Map<Word, number>();
  const mixed = new Set<Word>();
  for (const { words, answer } of wordings) {
    for (const word of words) {
      if (word.count < FEWEST_SETS || isValue(word)) continue;
      const first = firsts.get(word);
      if (first === undefined) firsts.set(word, answer);
      else if (first !== answer) mixed.add(word);
    }
  }
  return mixed;
}

/** `varied` is whether the cases expect different answers. If not, an equal answer is no evidence of anything. */
export function learnFiller(wordings: readonly Wording[], varied: boolean): Filler {
  const [words, telling] = [new Set<Word>(), new Set<Word>()];
  let mixed: Set<Word> | undefined;
  for (const isSubject of SUBJECTS) {
    const found = new Map<Word, Evidence>();
    const evidenceOf = (word: Word): Evidence => {
      const evidence = found.get(word) ?? { sets: 0, needless: 0, disputed: 0, telling: 0 };
      found.set(word, evidence);
      return evidence;
    };
    for (const set of sortByHash(wordings, (wording) => sumOf(wording.words, isSubject)).sets)
      if (set.length <= MOST_WORDINGS) weigh(set, evidenceOf, varied);
    for (const [word, evidence] of found) {
      if (evidence.sets < FEWEST_SETS) continue;
      // A word that goes with one answer alone, as "track" with `shipping`, may still be one way to ask for it.
      const excusable = evidence.disputed > 0 && evidence.telling * 4 <= evidence.needless;
      if (excusable) mixed ??= wordsOfManyAnswers(wordings);
      const against = evidence.telling + (excusable && mixed?.has(word) ? evidence.disputed : 0);
      if (against * 4 > evidence.needless) telling.add(word);
      else if (evidence.needless * 2 >= word.count) words.add(word);
    }
  }
  for (const word of words) telling.delete(word);
  return { words, telling };
}
