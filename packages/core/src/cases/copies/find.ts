// Finds the copies and rewordings of each question, with no model. docs/reference/methods.md gives the rules.

import { hashOf } from "../../hash";
import { type Case, inputKey, type Questions } from "../case";
import { isRare, isValue, learnFiller } from "./filler";
import { identityOf, joinByIdentity, type Lessons } from "./identifiers";
import { addHash, sortByHash, sumOf } from "./sums";
import { joinWordings, splitByOrder, type Wording, wordingsOf } from "./wordings";
import { isName, type Word } from "./words";

/**
 * The keys that identify an input across datasets. Inputs that share a key are copies. The keys are hashes, so they can
 * be kept after a dataset is deleted.
 */
export type Print = {
  inputKey: string;
  /** A hash of the input's words and its expected answer. */
  wordsKey: string;
  /** A hash of the question's subject and its expected answer. It is equal for every wording of one question. */
  subjectKey: string;
};

export type Copies = { questions: Questions; prints(): Print[] };

/** One wording represents each question. When several wordings were joined into it, `parts` lists them. */
type Grouping = { questions: Wording[]; parts: Map<Wording, Wording[]>; lessons: Lessons };

function group(cases: readonly Case[]): Grouping {
  const wordings = wordingsOf(cases);
  const answers = new Set(wordings.map(({ answer }) => answer)).size;
  const filler = learnFiller(wordings, answers > 1);
  const parts = new Map<Wording, Wording[]>();
  function join(all: Wording[], groups: Wording[][]): Wording[] {
    const gone = new Set(groups.flat());
    const joined = groups.map((same) => {
      const question = joinWordings(same);
      parts.set(
        question,
        same.flatMap((each) => parts.get(each) ?? each),
      );
      return question;
    });
    return all.filter((wording) => !gone.has(wording)).concat(joined);
  }

  const counts = (word: Word): boolean => !filler.words.has(word);
  const isParticular = (word: Word): boolean =>
    counts(word) && (isValue(word) || isName(word) || isRare(word));
  // A case with no specific subject keeps its filler words, since it has no others.
  const withoutFiller = ({ words, answer }: Wording): number | null =>
    filler.words.size > 0 && words.some(isParticular) ? addHash(sumOf(words, counts) ?? 0, answer) : null;
  const alike = sortByHash(wordings, withoutFiller).sets.flatMap((same) => splitByOrder(same, counts));
  const plain = join(
    wordings,
    alike.filter(({ length }) => length > 1),
  );

  const unnumbered = [...parts.keys()].filter(({ words }) => !words.some(({ identifies }) => identifies));
  const subjects = new Set(
    unnumbered.flatMap(({ words }) => words.filter((word) => isRare(word) && counts(word))),
  );
  const lessons = { filler, answers, subjects };
  return { questions: join(plain, joinByIdentity(plain, lessons)), parts, lessons };
}

/** An input with no rewording keeps its own key, so that a dataset without copies is split by its inputs alone. */
function keyOf(question: Wording): string {
  // Hash it again: the lowest of several hashes tends to be low, and low keys are sealed first.
  return question.inputs === 1 ? question.inputKey : hashOf(question.inputKey);
}

/** A word that appears in this share of the questions is part of their template. */
const TEMPLATE_SHARE = 0.9;

function printsOf({ questions, parts, lessons }: Grouping): Print[] {
  const wordingsIn = (question: Wording): Wording[] => parts.get(question) ?? [question];
  const total = questions.reduce((sum, question) => sum + wordingsIn(question).length, 0);
  const isOwn = (word: Word): boolean =>
    !lessons.filler.words.has(word) && (isValue(word) || word.count < total * TEMPLATE_SHARE);
  // A single word, such as the 17 of "Message 17", is not enough to identify a question in another dataset.
  const ownWords = ({ words, answer }: Wording): number | null =>
    words.filter(isOwn).length > 1 ? addHash(sumOf(words, isOwn) ?? 0, answer) : null;
  const subjects = questions.map((question) => identityOf(question, lessons) ?? ownWords(question));

  // A key that two questions of the dataset share identifies neither, so each uses its question's key instead.
  const keys = questions.flatMap((question, index) => [
    ...new Set([subjects[index] ?? null, ...wordingsIn(question).map(({ key }) => key)]),
  ]);
  const shared = new Set(sortByHash(keys, (key) => key).sets.map(([key]) => key));
  return questions.flatMap((question, index) => {
    const ownKey = keyOf(question);
    const stored = (key: number | null = null): string =>
      key === null || shared.has(key) ? ownKey : key.toString(32);
    const subjectKey = stored(subjects[index]);
    return wordingsIn(question).flatMap(({ cases, key }) =>
      [...new Set(cases.map(inputKey))].map((each) => ({
        inputKey: each,
        wordsKey: stored(key),
        subjectKey,
      })),
    );
  });
}

/** Caches the result, since importing, sealing and planning all ask about the same list, which never changes. */
const found = new WeakMap<readonly Case[], Copies>();

/** The result depends on the cases' content alone, and not on their ids or their order. */
export function findCopies(cases: readonly Case[]): Copies {
  const known = found.get(cases);
  if (known) return known;
  const grouping = group(cases);
  const questions = new Map<string, string>();
  for (const question of grouping.questions) {
    if (question.cases.length === 1) continue;
    const key = keyOf(question);
    for (const { id } of question.cases) questions.set(id, key);
  }
  let prints: Print[] | undefined;
  const copies = { questions, prints: () => (prints ??= printsOf(grouping)) };
  found.set(cases, copies);
  return copies;
}

/** How many distinct questions these cases ask. */
export function countQuestions(cases: readonly Case[], questions: Questions): number {
  const shared = cases.flatMap(({ id }) => questions.get(id) ?? []);
  return cases.length - shared.length + new Set(shared).size;
}
