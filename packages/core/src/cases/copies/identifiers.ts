// Joins free wordings that name the same thing, such as an order or a person, and expect the same answer. This
// needs no filler to be learned, so it works where only a few questions are reworded.

import { contradict, exchangesWords, replacesOneWord, without } from "./differences";
import { type Filler, isPassage, isRare, isValue, subjectOf } from "./filler";
import { byInputKey, groupsOf, type Wording } from "./wordings";
import { addHash, isName, type Word } from "./words";

const MOST_WORDINGS = 12;
/** How many words a wording may have that the other lacks, apart from filler. */
const MOST_OWN_WORDS = 6;
/** With fewer answers than this, as with yes and no, two different questions often have the same one. */
const MANY_ANSWERS = 3;

const isRareName = (word: Word): boolean => isName(word) && isRare(word);

/** A hash of the things that a wording names and of its answer. Null when it names nothing in particular. */
export function identityOf(wording: Wording): number | null {
  const { words, sequence, answer } = wording;
  const hasIdentifier = words.some((word) => word.identifies && word.count <= 2 * MOST_WORDINGS);
  const hasFullName = (): boolean =>
    sequence.some((word, index) => index > 0 && isRareName(word) && isRareName(sequence[index - 1] as Word));
  if (!hasIdentifier && !hasFullName()) return null;
  const subject = subjectOf(wording, (word) => isValue(word) || (!hasIdentifier && isRareName(word)));
  return addHash(subject ?? 0, answer);
}

function askTheSame(a: Wording, b: Wording, filler: Filler, answers: number): boolean {
  if (exchangesWords(a.sequence, b.sequence) || contradict(a.words, b.words)) return false;
  const [onlyA, onlyB] = [without(a.words, b.words), without(b.words, a.words)];
  const [ownA, ownB] = [onlyA, onlyB].map((words) => words.filter((word) => !filler.words.has(word))) as [
    Word[],
    Word[],
  ];
  const own = [...ownA, ...ownB];
  if (own.some((word) => filler.telling.has(word)) || isPassage(without(a.words, onlyA))) return false;
  if (Math.max(ownA.length, ownB.length) > MOST_OWN_WORDS || own.some(isRareName)) return false;
  if (ownA.length === 0 || ownB.length === 0) return own.length > 0 || a.key !== b.key;
  return answers >= MANY_ANSWERS && !replacesOneWord(a.sequence, b.sequence);
}

/** A wording joins a group only if it agrees with every member, so no chain of near neighbours becomes one group. */
export function joinByIdentity(questions: readonly Wording[], filler: Filler, answers: number): Wording[][] {
  const groups: Wording[][] = [];
  const named = new Set<Wording>();
  for (const set of groupsOf(questions, identityOf)) {
    if (set.length === 1 || set.length > MOST_WORDINGS) continue;
    const own: Wording[][] = [];
    for (const wording of set.sort(byInputKey)) {
      const group = own.find((members) =>
        members.every((member) => askTheSame(wording, member, filler, answers)),
      );
      if (group) group.push(wording);
      else own.push([wording]);
      named.add(wording);
    }
    groups.push(...own);
  }
  for (const wording of questions) if (!named.has(wording)) groups.push([wording]);
  return groups;
}
