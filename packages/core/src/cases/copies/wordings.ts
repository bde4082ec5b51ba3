import { fold } from "../../graders/fold";
import { compareText } from "../../hash";
import { type Case, inputKey } from "../case";
import { addTo } from "../groups";
import { exchangesWords } from "./differences";
import { addHash, hashNumber, isLongCode, sumOf, Vocabulary, type Word } from "./words";

/** The inputs that have the same words and expect the same answer, whatever their order and courtesies. */
export type Wording = {
  /** The lowest comes first. */
  inputKeys: string[];
  /** The words that carry meaning. A word that comes twice is here as two different words. */
  words: Word[];
  /** Every word of the first input, in order. */
  sequence: Word[];
  /** The words of its sentences that end in a question mark. */
  asked: Word[];
  /** A hash of all that its cases expect. */
  answer: number;
  /** A hash of its words and its expected values. It is the same in any dataset. */
  key: number;
};

/** The lists of items that have the same key. An item whose key is null is in none. */
export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => number | null): Item[][] {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== null) addTo(groups, key, item);
  }
  return [...groups.values()];
}

/** What the cases expect. A judge's expectations can say one thing in many ways, so a caller may leave them out. */
function expectedOf(cases: readonly Case[], withJudge: boolean): string {
  const each = cases.flatMap(({ checks, shouldTrigger }) =>
    (checks ?? []).length === 0
      ? String(shouldTrigger)
      : (checks ?? []).map((check) => {
          if (check.grader === "judge" && !withJudge) return "";
          if (check.grader === "choice") return check.oneOf.map((index) => check.options[index]).join("\n");
          if (check.grader !== "terms" && "oneOf" in check && !("negate" in check))
            return check.oneOf.join("\n");
          // Postgres reorders the keys of stored JSON.
          return JSON.stringify(check, Object.keys(check).sort());
        }),
  );
  return each.length === 1 ? fold(each.join()) : [...new Set(each.map(fold))].sort().join("\n");
}

function memoized<Value>(make: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text) ?? make(text);
    known.set(text, value);
    return value;
  };
}

/** One wording for each distinct input. */
function readInputs(cases: readonly Case[]): Wording[] {
  const vocabulary = new Vocabulary();
  const answerHash = memoized((expected) => hashNumber(`expects ${expected}`));
  // A system prompt is often long and shared by every case. It is read once, and stands as one word.
  const systemWord = memoized((content) => {
    const words = new Vocabulary().read(content).words.filter(({ kind }) => kind !== "plain");
    return vocabulary.word(`system ${hashNumber(words.map(({ text }) => text).join(" "))}`, "value");
  });
  const byInput = new Map<string, Case[]>();
  for (const testCase of cases) addTo(byInput, inputKey(testCase), testCase);

  return Array.from(byInput, ([key, same], index): Wording => {
    const { input, context = [] } = same.reduce((a, b) => (compareText(a.input, b.input) <= 0 ? a : b));
    const { words: sequence, asked } = vocabulary.read(input);
    for (const [turn, { role, content }] of context.entries()) {
      if (role === "system") sequence.push(systemWord(content));
      else {
        for (const { text, kind } of vocabulary.read(content).words)
          sequence.push(vocabulary.word(`${text} in turn ${context.length - turn}`, kind));
      }
    }
    const words = distinctWords(sequence, index, vocabulary);
    const answer = answerHash(expectedOf(same, true));
    const judged = same.some(({ checks }) => checks?.some(({ grader }) => grader === "judge"));
    const values = judged ? answerHash(expectedOf(same, false)) : answer;
    // An input such as "Hello!" has no word that carries meaning, and is a copy of no other.
    const content = words.length > 0 ? sumOf(words) : hashNumber(key);
    return { inputKeys: [key], words, sequence, asked, answer, key: addHash(content, values) };
  });
}

/** Repeats are kept apart, since a question about a passage often has no word that the passage lacks. */
function distinctWords(sequence: readonly Word[], text: number, vocabulary: Vocabulary): Word[] {
  const words: Word[] = [];
  const repeats = new Map<Word, number>();
  for (const word of sequence) {
    if (word.kind === "plain") continue;
    if (word.seenIn !== text) {
      word.seenIn = text;
      words.push(word);
    } else if (word.kind !== "value" || !isLongCode(word.text)) {
      const times = (repeats.get(word) ?? 1) + 1;
      repeats.set(word, times);
      words.push(vocabulary.word(`${word.text} #${times}`, word.kind));
    }
  }
  return words;
}

export function byInputKey(a: Wording, b: Wording): number {
  return compareText(a.inputKeys[0] ?? "", b.inputKeys[0] ?? "");
}

/** How many wordings of one group are compared with one another, so that a large group takes no longer for each. */
const MOST_COMPARED = 12;

/** Splits wordings that have the same words, if two of them show that the order of those words matters. */
export function splitByOrder(alike: Wording[], counts: (word: Word) => boolean = () => true): Wording[][] {
  if (alike.length === 1) return [alike];
  const compared = alike.sort(byInputKey).slice(0, MOST_COMPARED);
  const orderMatters = compared.some((a, index) =>
    compared.some((b, other) => other > index && exchangesWords(a.sequence, b.sequence)),
  );
  if (!orderMatters) return [alike];
  return groupsOf(alike, ({ words }) =>
    hashNumber(
      words
        .filter(counts)
        .map(({ text }) => text)
        .join("\n"),
    ),
  );
}

export function joinWordings(alike: readonly Wording[]): Wording {
  const first = alike.reduce((a, b) => (byInputKey(a, b) <= 0 ? a : b));
  if (alike.length === 1) return first;
  const others = alike.flatMap((wording) => (wording === first ? [] : wording.inputKeys));
  return { ...first, inputKeys: [...first.inputKeys, ...others] };
}

/** Reads the cases, and counts in how many wordings each word comes. */
export function wordingsOf(cases: readonly Case[]): Wording[] {
  const wordings = groupsOf(readInputs(cases), ({ key }) => key)
    .flatMap((alike) => splitByOrder(alike))
    .map(joinWordings);
  for (const { words } of wordings) for (const word of words) word.count += 1;
  return wordings;
}
