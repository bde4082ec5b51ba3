import { fold } from "../../fold";
import { compareText, inHashOrder } from "../../hash";
import { type Case, inputKey, situationKey } from "../case";
import type { Check } from "../check";
import { optionLine } from "../demands";
import { addTo } from "../groups";
import { exchangesWords } from "./differences";
import { addHash, hashNumber, sortByHash, sumOf } from "./sums";
import { isLongCode, Vocabulary, type Word } from "./words";

/** The inputs that have the same words and expect the same answer, whatever their order and courtesies. */
export type Wording = {
  cases: Case[];
  /** The lowest of its input keys. `words` and `sequence` follow the word order of that input. */
  inputKey: string;
  /** How many different inputs it has. */
  inputs: number;
  /** The words that carry meaning. A word that comes twice is here as two different words. */
  words: Word[];
  /** Every word, in order. */
  sequence: Word[];
  /** The words of its sentences that end in a question mark. */
  asked: Word[];
  /** A hash of all that its cases expect. */
  answer: number;
  /** A hash of its words and its expected values. It is the same in any dataset. */
  key: number;
};

function expectedBy(check: Check): string {
  if (check.grader === "choice") return check.oneOf.map((index) => check.options[index]).join("\n");
  if (check.grader !== "terms" && "oneOf" in check && !("negate" in check)) return check.oneOf.join("\n");
  // Postgres reorders the keys of stored JSON.
  return JSON.stringify(check, Object.keys(check).sort());
}

/**
 * A hash of what the cases expect, from the checks that `counts` accepts. A repeated answer counts once. It covers their
 * files, set-up and replies too, so that no wordings are joined across those.
 */
function answerOf(cases: readonly Case[], counts: (check: Check) => boolean): number {
  const hashes = new Set<number>();
  for (const testCase of cases) {
    const { checks = [], shouldTrigger } = testCase;
    const situation = situationKey(testCase);
    if (situation) hashes.add(hashNumber(`given ${situation}`));
    if (shouldTrigger !== undefined) hashes.add(hashNumber(`loads ${shouldTrigger}`));
    for (const check of checks)
      if (counts(check)) hashes.add(hashNumber(`expects ${fold(expectedBy(check))}`));
  }
  return [...hashes].reduce(addHash, 0);
}

const isJudged = ({ grader }: Check): boolean => grader === "judge";

/** The input with its options in a fixed order and without their letters, since shuffling them asks nothing new. */
function unshuffled({ input, checks = [] }: Case): string {
  const options = checks.find((check) => check.grader === "choice")?.options ?? [];
  const list = options.map((_, index) => optionLine(options, index)).join("\n");
  return list === "" ? input : input.replace(list, () => options.toSorted(compareText).join("\n"));
}

/** One wording for each distinct input. */
function readInputs(cases: readonly Case[]): Wording[] {
  const vocabulary = new Vocabulary();
  // A system prompt is often long and shared by every case, so it is read once and treated as a single word.
  const systemWords = new Map<string, Word>();
  function systemWord(content: string): Word {
    const known = systemWords.get(content);
    if (known) return known;
    const words = new Vocabulary().read(content).words.filter(({ kind }) => kind !== "plain");
    const word = vocabulary.word(`system ${hashNumber(words.map(({ text }) => text).join(" "))}`, "value");
    systemWords.set(content, word);
    return word;
  }
  const byInput = new Map<string, Case[]>();
  for (const testCase of cases) addTo(byInput, inputKey(testCase), testCase);

  return Array.from(byInput, ([key, same], index): Wording => {
    const first = same.reduce((a, b) => (compareText(a.input, b.input) <= 0 ? a : b));
    const { context = [] } = first;
    const { words: sequence, asked } = vocabulary.read(unshuffled(first));
    for (const [turn, { role, content }] of context.entries()) {
      if (role === "system") sequence.push(systemWord(content));
      else {
        for (const { text, kind } of vocabulary.read(content).words)
          sequence.push(vocabulary.word(`${text} in turn ${context.length - turn}`, kind));
      }
    }
    const words = distinctWords(sequence, index, vocabulary);
    const answer = answerOf(same, () => true);
    // A judge's expectations can say one thing in many ways, so they do not tell apart inputs with the same words.
    const judged = same.some(({ checks }) => checks?.some(isJudged));
    const values = judged ? answerOf(same, (check) => !isJudged(check)) : answer;
    // An input such as "Hello!" has no word that carries meaning, and is a copy of no other.
    const content = sumOf(words, () => true) ?? hashNumber(key);
    return {
      cases: same,
      inputKey: key,
      inputs: 1,
      words,
      sequence,
      asked,
      answer,
      key: addHash(content, values),
    };
  });
}

/** A repeated word counts as a new word, since a question about a passage often uses only words from the passage. */
function distinctWords(sequence: readonly Word[], text: number, vocabulary: Vocabulary): Word[] {
  const words: Word[] = [];
  let repeats: Map<Word, number> | undefined;
  for (const word of sequence) {
    if (word.kind === "plain") continue;
    if (word.seenIn !== text) {
      word.seenIn = text;
      words.push(word);
    } else if (word.kind !== "value" || !isLongCode(word.text)) {
      repeats ??= new Map();
      const times = (repeats.get(word) ?? 1) + 1;
      repeats.set(word, times);
      words.push(vocabulary.word(`${word.text} #${times}`, word.kind));
    }
  }
  return words;
}

export function byInputKey(a: Wording, b: Wording): number {
  return compareText(a.inputKey, b.inputKey);
}

/** The most wordings of one group that are compared with each other, which bounds the work on a large group. */
const MOST_COMPARED = 12;

/** Splits wordings that have the same words, if two of them show that the order of those words matters. */
export function splitByOrder(alike: Wording[], counts: (word: Word) => boolean = () => true): Wording[][] {
  const compared = inHashOrder(alike, (wording) => wording.inputKey).slice(0, MOST_COMPARED);
  const orderMatters = compared.some((a, index) =>
    compared.some((b, other) => other > index && exchangesWords(a.sequence, b.sequence)),
  );
  if (!orderMatters) return [alike];
  const orderOf = ({ words }: Wording): number =>
    hashNumber(
      words
        .filter(counts)
        .map(({ text }) => text)
        .join("\n"),
    );
  const { sets, alone } = sortByHash(alike, orderOf);
  return [...sets, ...alone.map((wording) => [wording])];
}

export function joinWordings(alike: readonly Wording[]): Wording {
  const first = alike.reduce((a, b) => (byInputKey(a, b) <= 0 ? a : b));
  if (alike.length === 1) return first;
  const inputs = alike.reduce((sum, wording) => sum + wording.inputs, 0);
  return { ...first, inputs, cases: alike.flatMap(({ cases }) => cases) };
}

/** Groups the cases into wordings, and counts how many wordings contain each word. */
export function wordingsOf(cases: readonly Case[]): Wording[] {
  const { sets, alone } = sortByHash(readInputs(cases), ({ key }) => key);
  const wordings = alone.concat(sets.flatMap((alike) => splitByOrder(alike)).map(joinWordings));
  for (const { words } of wordings) for (const word of words) word.count += 1;
  return wordings;
}
