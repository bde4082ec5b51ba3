import type { Span } from "../../cases/check";
import { CLOSERS, END, followedBy, LINE_START, OPENERS, precededBy, THEREFORE, words } from "./cues";
import { type Numeral, numeralsOf, shareValue } from "./numerals";
import { toPlain } from "./plain";
import { type Choice, headOf, isBare, type Reading } from "./reading";
import { overlaps, spanAt, textOf } from "./spans";
import { areAlternatives, isAside, isDenied, isDoubted } from "./stance";
import type { Statement } from "./statements";

type Mention = Numeral & { rival?: Numeral };

const ROUGHLY = "(?:(?:about|around|roughly|approximately|exactly|only|just|a total of) )?";
const isResult = precededBy(
  `(?:[=≈→] ?|${words("is|are|was|be|it's|that's|equals?|gives?|makes?|gets?|leaves|leaving|totals?|comes to")}:? |[是为得])${ROUGHLY}${OPENERS}`,
);
const afterEquals = precededBy(`[=≈] ?${OPENERS}`);
const afterOperator = precededBy(String.raw`[\d)%] ?(?:[-+×÷*/]| x | (?:times|plus|minus) ) ?\(?`);
const beforeOperator = followedBy(String.raw` ?(?:[-+×÷*/]|x |(?:times|plus|minus) ) ?[($]{0,2}\d`);
const isCounter = precededBy(
  `${words("step|part|method|question|out of|(?:more|less|fewer|greater) than|nearest|rounded to")} #?|第`,
);
const isOrdinal = followedBy(`(?:st|nd|rd|th)${END}| (?:decimal places?|d\\.p|significant)`);
const isListNumber = followedBy(String.raw`(?<=^|\n|# )\d{1,2}[.)] (?=\S)|(?<=[a-z.] ?\[)\d{1,2}\]`);
const isDetail = precededBy(
  `${words("in|for|per|after|over|of|at|from|between|with|on|by|within|during|each|every|across|among|all|to [a-z]{2,12}")} (?:[a-z]{1,9} )?`,
);
const endsStretch = precededBy(String.raw`${words("from|between")} [^\n,;]{1,25} (?:to|until|and) `);
const isComparison = precededBy(
  String.raw`${words("compared (?:to|with)|in comparison (?:to|with)|as opposed to|versus|vs|(?:higher|lower|better|cheaper|more|less) than the")}\.? ?[^\d\n,;:.=]{0,60}`,
);
const startsLine = precededBy(`${LINE_START}${ROUGHLY}${OPENERS}`);
const endsLine = followedBy(
  String.raw`${CLOSERS}(?: [a-z]{1,12})?(?:[.!]?(?:$|\n)|[.!] |。|,? (?:because|since)| [—(])`,
);
const concludes = followedBy(THEREFORE);
const afterBetween = precededBy(`${words("between")} `);
const afterFrom = precededBy(`${words("from")} `);
const isPronoun = followedBy(`(?:one|一)(?:$|[^a-z -]| (?:of|that|who|is|can|could|might|moment|way)${END})`);

/** Whether two neighbouring numbers are a range, two guesses or a bare list. */
function areRivals(reading: Reading, first: Numeral, second: Numeral): boolean {
  if (shareValue(first.values, second.values) || second.start - first.end > 40) return false;
  const { lower } = reading;
  const gap = lower.slice(first.end, second.start);
  if (gap === " and ") return afterBetween(lower, first.start) || startsLine(lower, first.start);
  if (gap === " to ") return !afterFrom(lower, first.start);
  if (/^(?:[-~到至]|, )$/.test(gap))
    return (
      gap !== ", " ||
      (endsLine(lower, second.end) &&
        !/[a-z]/.test(lower[second.end + 1] ?? "") &&
        !afterEquals(lower, first.start))
    );
  // "2 hours, or 120 minutes" says one thing twice.
  const unit = /^ [a-z]+(?=,? \(?or )/.exec(gap)?.[0];
  const otherUnit = /^ [a-z]+/.exec(lower.slice(second.end, second.end + 20))?.[0];
  return areAlternatives(reading, first, second) && (!unit || !otherUnit || unit === otherUnit);
}

/** The numbers that a reply asserts. Step numbers, and numbers that the reply rules out, are left out. */
function mentionsOf(reading: Reading): Mention[] {
  const { lower } = reading;
  const mentions: Mention[] = numeralsOf(reading).filter(
    (numeral) =>
      !isCounter(lower, numeral.start) &&
      !isListNumber(lower, numeral.start) &&
      !isDenied(reading, numeral) &&
      !isDoubted(reading, numeral),
  );
  mentions.forEach((mention, index) => {
    const next = mentions[index + 1];
    if (next && areRivals(reading, mention, next)) [mention.rival, next.rival] = [next, mention];
  });
  return mentions;
}

/** The items that pass a test, or all the items if none does. */
function prefer<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

const isOperand = ({ lower }: Reading, { start, end }: Span): boolean =>
  afterOperator(lower, start) || beforeOperator(lower, end);

/** Leaves out the numbers that are only working or remarks, unless there are no others. */
function likeliest(reading: Reading, mentions: Mention[]): Mention[] {
  const { lower } = reading;
  const main = prefer(mentions, (mention) => !isAside(reading, mention));
  const counted = prefer(main, ({ end }) => !isOrdinal(lower, end));
  const written = prefer(
    counted,
    ({ inWords, start }) => !inWords || (isResult(lower, start) && !isPronoun(lower, start)),
  );
  return prefer(written, (mention) => !isOperand(reading, mention));
}

/** Tells whether a number is of the kind that the question ends by asking for: so many minutes, or a year. */
function askedFor(lower: string, question: string): (number: Span) => boolean {
  const [, unit, year] =
    [...question.toLowerCase().matchAll(/\bhow many ([a-z]+)|\b(?:what|which) (year)\b/g)].at(-1) ?? [];
  if (year) return (number) => /^\d{4}$/.test(textOf(lower, number));
  return ({ end }) => unit !== undefined && lower.startsWith(` ${unit}`, end);
}

/**
 * The last number in a sentence that is of the kind asked for. It skips numbers that repeat the question, as in "28
 * days in 4 weeks", and numbers that the answer is only compared with.
 */
function lastOf(reading: Reading, mentions: Mention[], question: string): Mention | undefined {
  const sentence = spanAt(reading.sentences, mentions.at(-1)?.start ?? 0);
  const last = mentions.filter(({ start }) => start >= (sentence?.start ?? 0));
  if (last.length < 2) return last[0];
  const given = numeralsOf(toPlain(question)).flatMap(({ values }) => values);
  const { lower } = reading;
  const isPassedOver = ({ start, end, values }: Mention): boolean => {
    // A time such as 5:30 has no numeric value, so it is matched by its text.
    const isGiven =
      values.length > 0 ? shareValue(values, given) : question.includes(lower.slice(start, end));
    if (isGiven && (isDetail(lower, start) || endsStretch(lower, start))) return true;
    return isComparison(lower, start) && !isResult(lower, start);
  };
  const candidates = last.slice(-8).filter((mention) => !isPassedOver(mention));
  const isAskedFor = askedFor(lower, question);
  const asked = candidates.findLast((mention) => isAskedFor(mention) && !shareValue(mention.values, given));
  return asked ?? candidates.at(-1) ?? last.at(-1);
}

/** The last bold number, unless it is in a heading or the reply goes on to work out another. */
function boldAnswer(reading: Reading, mentions: Mention[], question: string): Mention | undefined {
  const { lower, bold, sentences } = reading;
  const stressed = mentions.filter(({ start }) => {
    const span = spanAt(bold, start);
    if (!span || /:/.test(lower.slice(span.end - 1, span.end + 1))) return false;
    return start === span.start || lower[span.end] !== "\n" || !startsLine(lower, span.start);
  });
  const last = stressed.at(-1);
  if (!last) return undefined;
  const sentenceStart = (place: number): number => spanAt(sentences, place)?.start ?? 0;
  const goesOn = mentions.some(
    ({ start }) =>
      start > last.start &&
      (afterEquals(lower, start) ||
        isWorkedOut(lower, start) ||
        (sentenceStart(start) > last.start && concludes(lower, sentenceStart(start)))),
  );
  if (goesOn) return undefined;
  // A reply that puts its steps in bold, as in "Eggs left: **9**", may end with an answer that is not bold.
  const final = mentions.at(-1);
  const isStep = stressed.length > 1 || isListedStep(lower, last.start);
  if (!isStep || !final || lower.lastIndexOf("\n", final.start) < last.start) return last;
  const known = [...mentions.slice(0, -1), ...numeralsOf(toPlain(question))].flatMap(({ values }) => values);
  return shareValue(final.values, known) || restates(lower, sentenceStart(final.start)) ? last : undefined;
}

const isListedStep = precededBy(
  `${LINE_START}(?![^\\n:]{0,40}(?:total|result|answer))[^\\n:]{1,40}: ?${OPENERS}`,
);
const restates = followedBy(`(?:that|this|which|it)${END}`);
const givesUp =
  /\b(?:can ?not|can't|unable to|impossible to) (?:be )?(?:determine|calculate|answer|solve|say|tell)/;

const isWorkedOut = precededBy(
  `(?:${words("gives?|gets?|leaves|leaving|total(?: is| of)?|comes to")}|${THEREFORE}[^.,\n]{0,30}) ${ROUGHLY}`,
);

function unstatedAnswer(reading: Reading, all: Mention[], question: string): Mention | undefined {
  const { lower, sentences } = reading;
  const mentions = likeliest(reading, all);
  const last = boldAnswer(reading, mentions, question) ?? lastOf(reading, mentions, question);
  const [first] = all;
  const opensReply =
    first && first.start < 20 && startsLine(lower, first.start) && endsLine(lower, first.end);
  if (!opensReply || !last || lower.lastIndexOf("\n", first.start) !== -1) return last;
  // An answer at the start of the reply counts, unless the working after it ends in a different number.
  const ending = spanAt(sentences, last.start) ?? last;
  const isContradicted =
    (concludes(lower, ending.start) || (startsLine(lower, last.start) && endsLine(lower, last.end))) &&
    !all.some((mention) => overlaps(mention, ending) && shareValue(mention.values, first.values));
  return isContradicted ? { ...first, rival: last } : first;
}

function statedAnswer(
  reading: Reading,
  statement: Statement,
  all: Mention[],
  question: string,
): Mention | undefined {
  const { lower } = reading;
  const head = headOf(statement);
  const within = (span: Span): Mention[] => all.filter((mention) => overlaps(mention, span));
  const inHead = within(head);
  const direct = inHead.find((mention) => mention.start <= head.start + 1 && !isOperand(reading, mention));
  if (direct && isSetOff(lower, direct.end)) return direct;
  // "Answer:" can also open a whole worked solution, or a few lines that lead up to the number.
  const leadsUp = inHead.length === 0 && !isBare(reading, head);
  const opensWorking =
    statement.start < 20 && WORKING.test(textOf(lower, { start: head.end, end: statement.end }));
  if (statement.kind === "final" && (leadsUp || opensWorking))
    return unstatedAnswer(reading, within(statement), question);
  const mentions = likeliest(reading, inHead);
  const result = mentions.findLast(({ start }) => afterEquals(lower, start));
  return result ?? boldAnswer(reading, mentions, question) ?? direct ?? lastOf(reading, mentions, question);
}

const WORKING = new RegExp(`=|${THEREFORE}`);
const isSetOff = followedBy(`(?: [a-z]{1,12}){0,2}(?:[,;.\\n]| [-—(]| because| since| as )`);

/**
 * The number that a reply gives as its answer: the stated one, or else one that opens the reply, a bold one or the
 * last. `question` tells the numbers that were given from those that the reply found.
 */
export function chooseNumber(reading: Reading, question: string): Choice<Numeral> {
  const { lower } = reading;
  const mentions = mentionsOf(reading);
  const choiceOf = (mention: Mention): Choice<Numeral> => {
    if (mention.rival)
      return { kind: "several", values: [mention, mention.rival].sort((a, b) => a.start - b.start) };
    // A calculation whose result is not given has no answer.
    return isOperand(reading, mention) ? { kind: "none" } : { kind: "one", value: mention, span: mention };
  };
  for (const statement of reading.statements) {
    // A subtotal or a step's result is not the answer when more numbers are worked out after it.
    const isInterim =
      statement.kind === "field" &&
      mentions.some(
        (mention) =>
          mention.start >= statement.headEnd &&
          !/["'<]/.test(lower[statement.end] ?? "") &&
          !isAside(reading, mention),
      );
    const stated = isInterim ? undefined : statedAnswer(reading, statement, mentions, question);
    if (stated) return choiceOf(stated);
    if (statement.kind === "final") return { kind: "none", span: headOf(statement) };
  }
  // In "a hard one" and 一共, "one" is not a number.
  const meant = mentions.filter(
    ({ start, end }) =>
      !/^(?:one|一)$/.test(lower.slice(start, end)) ||
      (startsLine(lower, start) && /^[.!。]?$/.test(lower.slice(end, end + 2))) ||
      (isResult(lower, start) && !/^ (?:of|that|i|thing)\b/.test(lower.slice(end, end + 7))),
  );
  const answer = unstatedAnswer(reading, meant, question);
  if (answer && isAside(reading, answer) && givesUp.test(lower)) return { kind: "none" };
  return answer ? choiceOf(answer) : { kind: "none" };
}
