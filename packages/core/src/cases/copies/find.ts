// Finds the copies and rewordings of each question, with no model. docs/methods.md gives the rules.

import { hashOf } from "../../hash";
import { type Case, inputKey, type Questions } from "../case";
import { isRare, isValue, learnFiller, subjectOf } from "./filler";
import { identityOf, joinByIdentity } from "./identifiers";
import { groupsOf, joinWordings, splitByOrder, type Wording, wordingsOf } from "./wordings";
import { addHash, isName, type Word } from "./words";

/**
 * What an input is known by outside its dataset. Inputs that share either key are copies. The keys are hashes, so
 * they can be kept after a dataset is deleted.
 */
export type Print = {
  inputKey: string;
  /** Of its words and its expected answer. */
  wordsKey: string;
  /** Of what its question is about and its expected answer. Every wording of one question has the same. */
  subjectKey: string;
};

export type Copies = { questions: Questions; prints(): Print[] };

/** The wordings of one question, one that stands for them all, and what it is known by in other datasets. */
type Question = { wordings: Wording[]; joined: Wording; subject(): number | null };

/** A word that this share of the wordings have is part of their template. */
const TEMPLATE_SHARE = 0.9;

function group(cases: readonly Case[]): Question[] {
  const wordings = wordingsOf(cases);
  const answers = new Set(wordings.map(({ answer }) => answer)).size;
  const filler = learnFiller(wordings, answers > 1);
  const counts = (word: Word): boolean => !filler.words.has(word);
  // A case that is about nothing in particular keeps its filler, which is all that it says.
  const isParticular = (word: Word): boolean =>
    counts(word) && (isValue(word) || isName(word) || isRare(word));
  const withoutFiller = (wording: Wording): number =>
    wording.words.some(isParticular) ? addHash(subjectOf(wording, counts) ?? 0, wording.answer) : wording.key;

  const alike =
    filler.words.size === 0
      ? wordings.map((wording) => [wording])
      : groupsOf(wordings, withoutFiller).flatMap((same) => splitByOrder(same, counts));
  const members = new Map(alike.map((same) => [joinWordings(same), same]));
  const subjects = new Set(
    [...members].flatMap(([{ words }, same]) =>
      same.length === 1 || words.some(({ identifies }) => identifies)
        ? []
        : words.filter((word) => isRare(word) && counts(word)),
    ),
  );
  const lessons = { filler, answers, subjects };
  const isOwn = (word: Word): boolean => counts(word) && word.count < wordings.length * TEMPLATE_SHARE;
  // One word, such as the 17 of "Message 17", is too little to know a question by in another dataset.
  const ownWords = (wording: Wording): number | null =>
    wording.words.filter(isOwn).length > 1 ? addHash(subjectOf(wording, isOwn) ?? 0, wording.answer) : null;
  return joinByIdentity([...members.keys()], lessons).map((same) => {
    const joined = joinWordings(same);
    const own = same.flatMap((each) => members.get(each) ?? []);
    return { wordings: own, joined, subject: () => identityOf(joined, lessons) ?? ownWords(joined) };
  });
}

/** An input with no rewording keeps its own key, so that a dataset without copies is split by its inputs alone. */
function keyOf({ joined: { inputKeys } }: Question): string {
  const [lowest = ""] = inputKeys;
  // The lowest of several hashes is low, and would make a question with many wordings the likeliest to be sealed.
  return inputKeys.length === 1 ? lowest : hashOf(lowest);
}

/** A key that two questions of the dataset share cannot stand for either, so each gets its question's key instead. */
function printsOf(questions: readonly Question[]): Print[] {
  const owners = new Map<number, Question | null>();
  const subjects = questions.map((question) => {
    const subject = question.subject();
    for (const key of [subject, ...question.wordings.map((wording) => wording.key)]) {
      if (key !== null) owners.set(key, !owners.has(key) || owners.get(key) === question ? question : null);
    }
    return subject;
  });
  return questions.flatMap((question, index) => {
    const stored = (key: number | null = null): string =>
      key !== null && owners.get(key) ? key.toString(36) : keyOf(question);
    const subjectKey = stored(subjects[index]);
    return question.wordings.flatMap(({ inputKeys, key }) =>
      inputKeys.map((each) => ({ inputKey: each, wordsKey: stored(key), subjectKey })),
    );
  });
}

/** Importing, sealing and planning each ask about the same list, which is never changed. */
const found = new WeakMap<readonly Case[], Copies>();

/** The result depends on the cases' content alone, and not on their ids or their order. */
export function findCopies(cases: readonly Case[]): Copies {
  const known = found.get(cases);
  if (known) return known;
  const groups = group(cases);
  const keys = new Map<string, string>();
  for (const question of groups) {
    if (question.joined.inputKeys.length === 1) continue;
    const key = keyOf(question);
    for (const each of question.joined.inputKeys) keys.set(each, key);
  }
  const seen = new Set<string>();
  for (const key of cases.map(inputKey)) {
    if (seen.has(key) && !keys.has(key)) keys.set(key, key);
    seen.add(key);
  }
  const questions = new Map<string, string>();
  for (const testCase of cases) {
    const key = keys.get(inputKey(testCase));
    if (key !== undefined) questions.set(testCase.id, key);
  }
  let prints: Print[] | undefined;
  const copies = { questions, prints: () => (prints ??= printsOf(groups)) };
  found.set(cases, copies);
  return copies;
}

/** How many distinct questions these cases ask. */
export function countQuestions(cases: readonly Case[], questions: Questions): number {
  const shared = cases.flatMap(({ id }) => questions.get(id) ?? []);
  return cases.length - shared.length + new Set(shared).size;
}
