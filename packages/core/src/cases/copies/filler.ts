// Learns a dataset's filler words, which do not change what is asked. A word counts as filler when only some of the
// cases that share their rare words and their answer have it.

import { replacesOneWord } from "./differences";
import { sortByHash, sumOf } from "./sums";
import type { Wording } from "./wordings";
import { isName, type Word } from "./words";

/** A word is rare when at most this many wordings have it. */
const RARE = 8;
/** When more wordings than this share the same rare words, they are taken for a topic and not for one question. */
const MOST_WORDINGS = 30;
/** Wordings that share more rare words than this quote the same passage, and may each ask something different. */
const PASSAGE_WORDS = 8;
/** A word counts as filler only if it is optional in at least this many sets of wordings. */
const FEWEST_SETS = 3;

export const isRare = (word: Word): boolean => word.count <= RARE;
export const isValue = (word: Word): boolean => word.kind === "value";

/** Ways to pick the words that say what a case is about. The last is not enough alone, since filler can be rare too. */
const SUBJECTS: ((word: Word) => boolean)[] = [
  ({ identifies }) => identifies,
  isValue,
  (word) => isValue(word) || isName(word),
  (word) => word.identifies || isRare(word),
];

/** Evidence on whether a word is filler. It comes from comparing wordings that have the word with ones that lack it. */
type Evidence = {
  sets: number;
  /** How often a wording without the word expects the same answer. */
  needless: number;
  /** How often the wordings without the word expect a different answer. */
  disputed: number;
  /** How often the word clearly matters, as when another wording negates it or it fills a blank of a template. */
  telling: number;
};

export type Filler = {
  words: ReadonlySet<Word>;
  /** Words that, in this dataset, change what is asked. */
  telling: ReadonlySet<Word>;
};

/** Whether the shared words are so many that they must be a quoted passage or a list of options. */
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

/** Adds the evidence from one set of wordings with the same subject, for each word that only some of them have. */
function weigh(set: readonly Wording[], evidenceOf: (word: Word) => Evidence, varied: boolean): void {
  // For each word, a bit mask of the wordings that have it. MOST_WORDINGS keeps the mask within 32 bits.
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
  // When every case expects the same answer, wordings are related only if they all name the same thing.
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

/** The words that appear in wordings with different expected answers. */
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
      // A word that appears with only one answer, as "track" does with `shipping`, may still be filler.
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
