import type { Span } from "../../cases/check";
import { CLOSERS, END, followedBy, LINE_START, OPENERS, precededBy, THEREFORE, words } from "./cues";
import { findName, nameKey } from "./mentions";
import { type Choice, headOf, isBare, type Reading } from "./reading";
import { overlaps, spanAt, textOf } from "./spans";
import { areAlternatives, areListed, isAside, isDenied, isDoubted, isOneGuess, isTentative } from "./stance";

/** One way to name one of the values that a reply can choose. Names with the same `value` are one answer. */
export type Candidate<Value> = { name: string; value: Value };

type Mention<Value> = Span & Candidate<Value> & { loose: boolean; hedged: boolean };

/** Every mention, in order. Where one name is inside another, the longer wins. */
function mentionsOf<Value>(reading: Reading, candidates: readonly Candidate<Value>[]): Mention<Value>[] {
  const taken = new Uint8Array(reading.text.length);
  const isRecased = ({ name, start }: Mention<Value>): number =>
    Number(!reading.text.startsWith(name, start));
  return candidates
    .flatMap((candidate) =>
      findName(reading, candidate.name, "answer").map((found) => ({ ...candidate, ...found, hedged: false })),
    )
    .sort(
      (a, b) =>
        b.end - b.start - (a.end - a.start) ||
        Number(a.loose) - Number(b.loose) ||
        isRecased(a) - isRecased(b),
    )
    .filter(({ start, end }) => {
      const isNew = taken.subarray(start, end).includes(0);
      taken.fill(1, start, end);
      return isNew;
    })
    .sort((a, b) => a.start - b.start);
}

const endsClause = followedBy(String.raw`${CLOSERS}(?:$|[.,;!\n。<]| [-—(]| because)`);
const startsLine = precededBy(`${LINE_START}${OPENERS}`);

/** Whether a letter and a text are written as one option: "C. Oak", or "Oak (C)". */
function areOneOption({ lower }: Reading, first: Span, second: Span): boolean {
  if (second.start - first.end > 3) return false;
  const gap = lower.slice(first.end, second.start);
  if (gap === " (" && lower[second.end] === ")") return true;
  const fillsOption =
    endsClause(lower, second.end) || (startsLine(lower, first.start) && second.end - second.start > 1);
  return first.end - first.start === 1 && /^(?:[.):]| -| —) $/.test(gap) && fillsOption;
}

/** The mentions that the reply asserts. Each is marked if the reply offers it together with another value. */
function assertedOf<Value>(reading: Reading, candidates: readonly Candidate<Value>[]): Mention<Value>[] {
  // "It isn't urgent" names the label "not urgent", where there is one.
  const opposites = new Map(
    candidates.flatMap(({ name, value }) => {
      const positive = /^(?:(?:not|non|no)[ _-]|不|非)(.+)/.exec(nameKey(name))?.[1];
      return positive === undefined ? [] : [[positive, value] as const];
    }),
  );
  const asserted: Mention<Value>[] = [];
  let denied: Span | undefined;
  for (const mention of mentionsOf(reading, candidates)) {
    if (isDoubted(reading, mention)) continue;
    const sharesDenial =
      denied &&
      /^,? n?or $|^\/$/.test(reading.lower.slice(denied.end, Math.min(mention.start, denied.end + 9)));
    if (sharesDenial || isDenied(reading, mention)) {
      denied = mention;
      const value = opposites.get(nameKey(mention.name));
      if (value !== undefined) asserted.push({ ...mention, value, loose: true });
    } else asserted.push(mention);
  }
  asserted.forEach((mention, index) => {
    const [previous, next] = [asserted[index - 1], asserted[index + 1]];
    if (next && next.value !== mention.value) {
      const together = [areAlternatives, areListed, areOneOption].some((test) =>
        test(reading, mention, next),
      );
      if (together) mention.hedged = next.hedged = true;
    }
    const hasKnownAlternative =
      (previous && areAlternatives(reading, previous, mention)) ||
      (next && areAlternatives(reading, mention, next));
    if (!hasKnownAlternative && isOneGuess(reading, mention)) mention.hedged = true;
  });
  return asserted;
}

const startsValue = precededBy(`(?:${LINE_START}|[.!?] |。|": ?|>)${OPENERS}`);
const endsValue = followedBy(String.raw`${CLOSERS}(?:$|\n|[.!。]|(?<=")[,} ]|</)`);
const isCalledRight = followedBy(
  String.raw`${CLOSERS}(?: (?:is|seems|would be) (?:the |my )?(?:correct|right|best|answer|most (?:likely|appropriate|fitting))${END}| fits best| ?[✓✔✅]| ?(?:[-—:] |\()correct${END})`,
);
const isConcluded = precededBy(
  String.raw`(?:${THEREFORE},? ?(?:[^.!?\n]{0,40}(?:${words("is|it's|be|as|under|choose|pick")} |是))?|${words("leaving|(?:that|which|this) leaves")} (?:only )?|${words("but")} (?:it's|it is|this is) (?:really |clearly )?(?:about )?)(?:an? |the |option )?${OPENERS}`,
);
const isSetOff = followedBy(`${CLOSERS}(?:[,:;.!]| ?[-—(]| because| since)|(?<=[a-z])\\) `);

const hasLetter = followedBy("[a-z][.)] ");

type Sign = (reading: Reading, mention: Mention<unknown>) => boolean;

/** Signs that a mention is the answer, the surest first. */
const SURE_SIGNS: readonly Sign[] = [
  ({ lower }, { start, end }) => startsValue(lower, start) && endsValue(lower, end),
  ({ lower }, { end }) => isCalledRight(lower, end),
  ({ lower }, { start }) => isConcluded(lower, start),
  ({ bold }, { start }) => spanAt(bold, start) !== undefined,
];
const WEAK_SIGNS: readonly Sign[] = [
  ({ lower }, { start, end }) =>
    startsLine(lower, start) && (isSetOff(lower, end) || hasLetter(lower, start)),
  (_reading, { loose, name }) => !loose && name.includes("_"),
  (reading, mention) => !isAside(reading, mention),
];

const valuesOf = <Value>(mentions: readonly Mention<Value>[]): Value[] => [
  ...new Set(mentions.map(({ value }) => value)),
];

function chooseAmong<Value>(reading: Reading, mentions: readonly Mention<Value>[]): Choice<Value> {
  const several = { kind: "several", values: valuesOf(mentions) } as const;
  const only = (group: readonly Mention<Value>[]): Choice<Value> | null => {
    const last = group.at(-1);
    if (!last || valuesOf(group).length > 1) return null;
    const shown = group.findLast((mention) => !isAside(reading, mention)) ?? last;
    return shown.hedged ? several : { kind: "one", value: shown.value, span: shown };
  };
  let isContested = false;
  for (const sign of SURE_SIGNS) {
    const group = mentions.filter((mention) => sign(reading, mention));
    const choice = only(group);
    if (choice) return choice;
    isContested ||= group.length > 0;
  }
  if (several.values.length === 1) return only(mentions) ?? several;
  if (isContested || mentions.slice(1).some((mention) => isTentative(reading, mention))) return several;
  for (const sign of WEAK_SIGNS) {
    const group = mentions.filter((mention) => sign(reading, mention));
    if (group.length > 0) return only(group) ?? several;
  }
  return several;
}

const MOST_WORDS_IN_A_SHORT_REPLY = 25;
const CLASSIFIES =
  /\b(?:intent|categor|label|class|topic|tag|rout|belong|fall|fit|match|seem|sound|look|relat|concern|regard|about (?!your))|\b(?:this|it|that)(?: is|'s)\b(?! important)/;

/** Whether a long reply only happens to use the words of a name such as `exchange_rate`, as a help article would. */
function isInPassing(reading: Reading, mention: Mention<unknown>): boolean {
  const { lower, sentences } = reading;
  if (!mention.loose || !mention.name.includes("_")) return false;
  if (lower.split(/\s/, MOST_WORDS_IN_A_SHORT_REPLY + 1).length <= MOST_WORDS_IN_A_SHORT_REPLY) return false;
  if (isAside(reading, mention) && !spanAt(reading.bold, mention.start)) return true;
  if (SURE_SIGNS.some((sign) => sign(reading, mention)) || startsLine(lower, mention.start)) return false;
  return !CLASSIFIES.test(textOf(lower, spanAt(sentences, mention.start) ?? mention));
}

/** Which one of a known set of values a reply chose. */
export function choose<Value>(reading: Reading, candidates: readonly Candidate<Value>[]): Choice<Value> {
  const mentions = assertedOf(reading, candidates);
  const everything = { start: 0, end: reading.text.length };
  const [first] = mentions;
  if (first?.start === 0 && first.end === everything.end)
    return { kind: "one", value: first.value, span: first };

  let unknown: Span | undefined;
  for (const statement of reading.statements) {
    const head = headOf(statement);
    let inside = mentions.filter((mention) => overlaps(mention, head));
    const isName = isBare(reading, head);
    if (inside.length === 0 && !isName && statement.kind === "final") {
      inside = mentions.filter((mention) => overlaps(mention, statement));
    }
    const [opening] = inside;
    if (!opening) {
      if (statement.kind === "final") return { kind: "none", span: head };
      if (isName && statement.kind !== "afterthought") unknown ??= head;
      continue;
    }
    const isDirect = opening.start <= statement.start + 1 && !opening.hedged && isName;
    if (
      isDirect &&
      inside.every(({ start }) => reading.lower[start - 3] !== "\n" || start === opening.start)
    ) {
      return { kind: "one", value: opening.value, span: opening };
    }
    return chooseAmong(reading, inside);
  }
  // A stated name that is not among the values is a wrong answer, whatever else the reply mentions in passing.
  const rest = unknown
    ? mentions.filter((mention) => SURE_SIGNS[0]?.(reading, mention))
    : mentions.filter((mention) => !isInPassing(reading, mention));
  return rest.length > 0 ? chooseAmong(reading, rest) : { kind: "none", span: unknown };
}
