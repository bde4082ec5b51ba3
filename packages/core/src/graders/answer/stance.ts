import type { Span } from "../../cases/check";
import {
  CLOSERS,
  END,
  followedBy,
  LINE_START,
  OPENERS,
  precededBy,
  SENTENCE_START,
  START,
  words,
} from "./cues";
import type { Reading } from "./reading";
import { spanAt } from "./spans";

/** Words that may stand between "not" and what it denies, as in "I do not think it is about billing". */
const BETWEEN =
  "(?:(?:an?|the|be|been|being|really|actually|very|quite|so|that|too|at all|about|exactly|necessarily|particularly|considered|classified|labell?ed|as|to|related|in|of|for|option|choice|answer|label|category|think|believe|say|call|choose|pick|it|it's|this|is|was|seem|look|sound|like|appear|fall|under|belong|case|matter|question|issue|problem|with|equal|une?|de|du|le|la|eine?|der|die|das|sehr|el|una|uma?|é|è) ){0,6}";
const NOT = `(?:${words(
  "not|cannot|never|neither|nor|rather than|instead of|(?<!none )other than|unlike|as opposed to|nothing to do with|unrelated to|rules? out|ruled out|ruling out|eliminate|exclude|(?:mistaken|confused) (?:for|with)|(?:first|initially|originally) (?:thought|said|guessed)|(?:might|may|people|many|some) (?:think|say|guess|assume)|no (?:es|está|son|longer|issue|problem|sign|mention)|nicht|kein(?:e[nmrs]?)?|pas|ni|não|non|niet|geen|inte|ikke|nie|bukan|tidak|không phải|не|ليس",
)}|n't)`;
const deniedBefore = precededBy(
  `(?:${NOT} ${BETWEEN}(?:[^ \n.,;:]{1,30} or ${BETWEEN})?|${words("non")}-|(?:不|并非|並非|(?<![南是])非|没有?|沒有?|无|無|未)(?:是很?|太|很|属于|屬於|算|在|选)? ?|~~|[≠❌✗] ?|ไม่(?:ใช่)?)${OPENERS}`,
);
/** In Portuguese, "no" before a name means "in the". */
const afterNo = precededBy(`${words("no")} `);
const deniedAfter = followedBy(
  `${CLOSERS}(?:,? (?:(?:which )?(?:is|was|would be|seems) (?:wrong|incorrect|ruled out|a distractor)|(?:is|was|would)(?: not|n't)(?: be)?(?: (?:it|right|correct|applicable|the (?:answer|case|right|correct|best (?:fit|answer|choice)))${END}|[.,;]|$)|is (?:close|closest|tempting|plausible),? but (?:wrong|incorrect|not (?:right|correct))|does(?: not|n't) (?:fit|apply)|can be (?:ruled out|eliminated|excluded)|ist falsch|değil|नहीं)|(?: ?[:?—]| -) ?(?:no|wrong|incorrect)(?=[.,!]|\n|$)| ?[❌✗]|(?:では|じゃ|で)(?:な[いく]|ありません)|[이가]? ?아[니닙닌]|不对|是错)`,
);
const doubtedBefore = precededBy(
  `(?:${words("whether|(?:not sure|not certain|unsure|unclear|know|tell|say|no idea) if|(?:decide|choose|torn) between")}[^.,;:!?\n]{0,60}|是否)`,
);
const beforeQuestionMark = followedBy(String.raw`${CLOSERS}(?:\?|吗)(?! ?yes)`);

/** Whether the reply says that this is not its answer. */
export function isDenied({ lower, text }: Reading, { start, end }: Span): boolean {
  if (deniedBefore(lower, start) || deniedAfter(lower, end)) return true;
  return afterNo(lower, start) && (text[start] === lower[start] || text[start + 1] !== lower[start + 1]);
}

/** Whether the reply only mentions this in a question. A reply that is just "Jupiter?" still counts as an answer. */
export function isDoubted({ lower }: Reading, { start, end }: Span): boolean {
  return (
    doubtedBefore(lower, start) || (beforeQuestionMark(lower, end) && (start > 0 || end + 1 < lower.length))
  );
}

const MAYBE = "(?:maybe|perhaps|possibly|probably|(?:it |this )?(?:could|might|may)(?: also)? be)";
const OR = `(?:${words("or|oder|ou|или|veya|atau")}|或者?|还是|または|もしくは|또는)`;
const FILLER = "(?:(?:an?|the|option|even|else|also|is it|it's|it is) ){0,2}";
const HEDGE = new RegExp(
  `^${CLOSERS}(?: [a-z]{1,12})?[.,;]? ?${OPENERS}(?:${OR},? ?(?:${MAYBE} )?|(?:but )?${MAYBE} |o |か)${FILLER}${OPENERS}$`,
);
const LIST = new RegExp(
  `^${CLOSERS} ?(?:[,/|&+、和]|,? ?${words("and|and/or|vs\\.?|und|et|y")})? ?${FILLER}${OPENERS}$`,
);
const gapBetween = (lower: string, first: Span, second: Span): string =>
  lower.slice(first.end, Math.min(second.start, first.end + 80));

/** Whether the reply offers two things as alternatives: "billing, or maybe shipping". */
export const areAlternatives = ({ lower }: Reading, first: Span, second: Span): boolean =>
  HEDGE.test(gapBetween(lower, first, second));

/** Whether two things are neighbours in a list: "billing and shipping". */
export const areListed = ({ lower }: Reading, first: Span, second: Span): boolean =>
  LIST.test(gapBetween(lower, first, second)) && gapBetween(lower, first, second) !== " (";

const isOffered = precededBy(`${START}${MAYBE} ${FILLER}${OPENERS}`);
export const isTentative = ({ lower }: Reading, { start }: Span): boolean => isOffered(lower, start);

const OTHER = String.raw`[^\s.,;:!?()]{1,30}`;
const guessAfter = followedBy(
  `${CLOSERS}(?:[.,]? ?\\(?${OR},? ?(?:${MAYBE}|something|is it|not${END})|[,(] ?(?:maybe|perhaps|possibly) ${OTHER}[.)]{0,2}$)`,
);
const guessBefore = precededBy(
  `(?:${OR},? ${MAYBE}|${words("(?:be|is|it's|^) ?either")} [^.;\n]{1,60} or|${words("maybe|perhaps")} ${OTHER},? (?:or|maybe|perhaps)) ${FILLER}${OPENERS}`,
);
const afterEither = precededBy(`${words("(?:be|is|it's|^) ?either")} ${FILLER}${OPENERS}`);
const ANSWER_START = `(?:${SENTENCE_START}|[:>] ?|${words("is|be|it's|probably")} |是)${FILLER}${OPENERS}`;
const startsAnswer = precededBy(ANSWER_START);
const lastAlternative = followedBy(
  `(?:, ${OTHER}){0,4},? ?${OR} ?${FILLER}${OTHER}(?: ${OTHER})?(?:[.!?;\n]|,(?! (?:is|was|has)${END})|$)`,
);
const firstAlternative = precededBy(
  `${ANSWER_START}(?:${OTHER}, ){0,4}${OTHER}(?: ${OTHER})?,? ?${OR} ?${FILLER}`,
);
const nameAfter = followedBy(String.raw`${CLOSERS} or \p{Lu}`, "u");
const nameBefore = precededBy(String.raw` \p{Lu}\p{L}{1,30} or `, "u");

/**
 * Whether this is one of several guesses, where the others are not known beforehand: "Saturn or Jupiter". An "or"
 * in a longer sentence, as in "return it within 30 days or ask for a repair", is not a guess.
 */
export function isOneGuess({ lower, text }: Reading, { start, end }: Span): boolean {
  if (guessAfter(lower, end) || guessBefore(lower, start) || afterEither(lower, start)) return true;
  if (firstAlternative(lower, start) && /^(?:$|[.!?;,\n。<])/.test(lower.slice(end, end + 1))) return true;
  if (startsAnswer(lower, start) && lastAlternative(lower, end)) return true;
  return text[start] !== lower[start] && (nameAfter(text, end) || nameBefore(text, start));
}

const inSideClause = precededBy(
  `(?:${words("because|since|although|though|while|whereas|despite|unless|if|given that|weil|parce que|porque")}|, (?:as|assuming|which(?! (?:is|gives|makes|leaves|equals|means|comes)))${END}|因为|虽然)[^.,;:!?。\n]{0,120}|${LINE_START}note: [^\n]{0,200}|[^\n] ?(?:\\([^()\n]{0,120}| \\[)`,
);

/** Whether this stands in a reason, a condition or a remark in brackets, and not in the main clause. */
export function isAside({ lower, reasons }: Reading, { start, end }: Span): boolean {
  const isOptionLetter = /^\([a-z]\)$/.test(lower.slice(start - 1, end + 1));
  return spanAt(reasons, start) !== undefined || (inSideClause(lower, start) && !isOptionLetter);
}
