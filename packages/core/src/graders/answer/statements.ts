import type { Span } from "../../cases/check";
import { END, followedBy, LINE_START, precededBy, SENTENCE_START, START, words } from "./cues";
import type { Plain } from "./plain";
import { indexAt, spanAt, spanOf, spansOf, textOf } from "./spans";

/** A place where a reply says what its answer is. */
export type Statement = Span & {
  /**
   * `final` is marked as the answer, as by "Answer:" or a box. `bold` is a bold last line. `field` has another label,
   * such as "Category:", and `afterthought` follows "Wait,". The last two may be about something other than the answer.
   */
  kind: "final" | "bold" | "field" | "afterthought";
  /** Where its first sentence ends. What comes after it is usually a reason. */
  headEnd: number;
};

const ANSWER = `(?:${START}(?:answer|ans|antwort|réponse(?: finale)?|respuesta(?: final| correcta)?|resposta(?: final| correta)?|risposta(?: finale)?|antwoord|svar|odpowiedź|cevap|jawaban|ответ)|(?:最终|最終|正确)?答案|答え?|回答|正解|정답|답|उत्तर|الإجابة|الجواب)`;
const FIELD = `(?:${START}(?:label|category|intent|class|classification|sentiment|verdict|prediction|decision|choice|option|result|output|conclusion|solution|total|kategorie|catégorie|categoría|ergebnis|résultat|resultado)|标签|类别|分类|分類|结果|结论)`;
const ADJECTIVES =
  "(?:(?:so|thus|therefore|hence|here is|here's|the|my|our|final|correct|right|best|short|most|likely|appropriate|predicted|selected|corrected|revised|die|la|endgültige|richtige|окончательный|최종),?[ _]){0,5}";
const IS = `(?: to (?:the|this|your) (?:question|problem)| here)?(?: (?:is|would be|should be|must be|ist|lautet|est|es|é|è)${END}|[是为為は은는])(?: (?:therefore|thus|then|clearly|actually),?)? ?:?`;
const COLON = String.raw`(?: ?\([^()\n]{1,20}\))?(?: ?[:=]| [-—](?= ))`;
const REASON =
  "(?:reason(?:ing|s)?|explanation|rationale|justification|analysis|thoughts?|thinking|why|confidence|probability|alternatives?|runner.up|check|verification|sources?|理由|解释|原因)";

const RETRACTION = `(?:${SENTENCE_START}|[,—] ?|- )(?:(?:(?:but |oh,? )?wait|actually|sorry|oops|hmm)[,.!—-]{0,3} ?(?:no(?=[,.!:]| ?[—-])|i meant?|make that)|no,? wait|actually,? (?=it(?:'s| is| should be) (?!a |also|worth|not))|scratch that|on second thoughts?|correction:|(?:that(?:'s| is| was)|i was) (?:wrong|incorrect|a (?:slip|mistake))|my mistake|i made an? (?:mistake|error)|不对,|更正:)`;

/** Each pattern ends where the answer starts. */
const LEADS: readonly (readonly [Statement["kind"], RegExp])[] = (
  [
    ["final", `(?:${SENTENCE_START}|[,;(] ?)${ADJECTIVES}${ANSWER}${COLON}|final[ _]answer ?:|答案:`],
    ["final", String.raw`${LINE_START}${ADJECTIVES}${ANSWER}(?=\n)`],
    ["final", `${ANSWER}${IS}|${words("correct|right|best")} (?:option|choice)${IS}`],
    // Four hashes also start a Markdown heading, which has words, or a step's number and words.
    ["final", String.raw`####(?<!#####) ?(?=[-$€£]{0,2}\.?\d(?!\d?[.):] [a-z])|[^\n]{1,60}$|[a-z]\n)`],
    ["field", `${SENTENCE_START}${ADJECTIVES}${FIELD}${COLON}|${words("the|my")} ${ADJECTIVES}${FIELD}${IS}`],
    [
      "field",
      `${START}i(?:'d|'ll| would| will)? (?:choose|pick|select|go with|(?:classify|label|categori[sz]e) (?:this|it)(?: [a-z]{1,12})? as)${END}`,
    ],
    ["afterthought", `${SENTENCE_START}(?:but )?(?:wait|oops)[,.!:—]`],
    [
      "afterthought",
      `${words("double.check|re-?check|recalculate")}[^]{0,300}?${words("so")},? it(?: is|'s)${END}`,
    ],
  ] as const
).map(([kind, source]) => [kind, new RegExp(source, "g")]);
const RETRACTIONS = new RegExp(RETRACTION, "g");

const VALUE = String.raw`"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'|\[[^[\]]{0,4000}\]|[^\s,{}[\]"']{1,100}`;
const jsonField = (name: string): RegExp => new RegExp(String.raw`["']${name}["'] ?:\s?(${VALUE})`, "g");
const tagged = (name: string): RegExp => new RegExp(`<${name}>([^<]{0,4000})(?=</|$)`, "g");

/** In each pattern, the capture group is the answer, and the match ends where the group ends. */
const ENCLOSED: readonly (readonly [Statement["kind"], RegExp])[] = [
  ["final", jsonField(`(?:final|correct)?[ _]?${ANSWER.replace(START, "")}`)],
  ["final", tagged("(?:final[_-]?)?answer")],
  ["final", /(?:<\|begin_of_box\|>|\[answer\])([^<[]{0,4000})(?=<\|end_of_box|\[\/answer)/g],
  ["field", jsonField(`(?:final_|predicted_)?${FIELD}`)],
  ["field", tagged(FIELD)],
];

/** "If the answer is B" and "the answer is not obvious" state nothing. */
const isSupposed = precededBy(
  `${words("if|whether|suppose|assume|thought|(?:might|may|could|often|people|many|some|don't|not) (?:think|say|believe)|wrong|incorrect|tempting|common|previous|whose|your")}(?: that)?(?: the| my)?(?: correct| right| final)? `,
);
const saysNothing = followedBy(
  String.raw` ?(?:not (?:obvious|always|that|as|so|quite|[^\n.]{1,40}(?:but|[,;] it))|based|found|calculated|obtained|given|derived|(?:correct|right|simple|clear|easy|straightforward|well.known|reasonable|consistent|verified)[.!,])`,
);
const isChatter = followedBy(
  String.raw`(?:${words(`note|tip|warning|important|caution|disclaimer|step|hope|i hope|let me|thanks?|please|feel free|good luck|remember|done|${REASON}`)}|[^\n]{0,200}[?:]$)`,
);
const opensList = followedBy(String.raw`(?:[-*+•]|\d{1,2}[.)]) `);

const SENTENCE =
  /[^\s](?:[^\n.!?。]|[.!?](?![\s"')]|$)|(?<=\b(?:mr|mrs|ms|dr|st|mt|vs|approx|e\.g|i\.e|u\.s))\.|(?<=(?:^|\n)\d{1,2})\.(?= )){0,4000}[.!?。]{0,3}["')]{0,2}/g;
const SECTION = new RegExp(String.raw`\n#{1,6} |${LINE_START}(?:${REASON}|note)(?: ?:|\n)`, "g");
/** A model that runs on after its answer makes up a next question, and answers that too. */
const NEXT_QUESTION = /\n(?:#{1,6} )?(?:question|q|problem|user|human) ?:/g;
const REASONS = new RegExp(
  String.raw`${jsonField(REASON).source}|${SENTENCE_START}${REASON} ?:\s?[^\n]{0,4000}`,
  "g",
);

export const sentencesOf = ({ lower }: Plain): Span[] => spansOf(lower, SENTENCE);

/** The parts that a reply itself sets apart from its answer, as "Explanation: …" or a JSON field "reason". */
export const reasonsOf = ({ lower }: Plain): Span[] => spansOf(lower, REASONS);

const whole = (kind: Statement["kind"], span: Span): Statement => ({ ...span, kind, headEnd: span.end });

/** Boxes that are separated only by "or", "and" or a comma are one statement of several values. */
function boxed({ lower, boxes }: Plain): Statement[] {
  const joined: Statement[] = [];
  for (const box of boxes) {
    const last = joined.at(-1);
    const gap = last && box.start - last.end < 20 ? lower.slice(last.end, box.start) : null;
    if (last && gap !== null && /^,? ?(?:(?:or|and)(?: maybe| perhaps)? )?$/.test(gap)) {
      last.end = Math.max(last.end, box.end);
      last.headEnd = last.end;
    } else joined.push(whole("final", box));
  }
  return joined;
}

function boldLastLine({ lower, bold }: Plain): Statement[] {
  const last = bold.at(-1);
  if (!last || !/^[.!。]?$/.test(lower.slice(last.end))) return [];
  const lineStart = lower.lastIndexOf("\n", last.start) + 1;
  const fillsLine = /^[^\p{L}\p{N}]{0,8}$/u.test(lower.slice(lineStart, last.start));
  return fillsLine && !isChatter(lower, last.start) ? [whole("bold", last)] : [];
}

/** Only the last few statements can be the answer, and this bounds the work on a reply that repeats itself. */
const MOST_STATEMENTS = 8;

/** The statements that may hold a reply's answer, the most reliable first. */
export function statementsOf(plain: Plain, sentences: readonly Span[]): Statement[] {
  const { lower } = plain;
  const sections = spansOf(lower, SECTION);
  const startingAt = (kind: Statement["kind"], place: number): Statement => {
    const start = place + (/^[\s,.:!—]*(?:```\w*\n)?/.exec(lower.slice(place, place + 20))?.[0].length ?? 0);
    const end = sections[indexAt(sections, start) + 1]?.start ?? lower.length;
    const headEnd = opensList(lower, start) ? end : Math.min(end, spanAt(sentences, start)?.end ?? end);
    // The decimal point of ".5" is part of the answer.
    return { kind, start: /^\.\d/.test(lower.slice(start - 1, start + 1)) ? start - 1 : start, end, headEnd };
  };
  const toTheEnd = (kind: Statement["kind"], start: number): Statement =>
    whole(kind, { start, end: lower.length });

  const found = [
    ...LEADS.flatMap(([kind, pattern]) =>
      spansOf(lower, pattern)
        .filter(({ start, end }) => !isSupposed(lower, start) && !saysNothing(lower, end))
        .map(({ end }) => (kind === "afterthought" ? toTheEnd(kind, end) : startingAt(kind, end))),
    ),
    ...spansOf(lower, RETRACTIONS).map(({ end }) => toTheEnd("final", end)),
    ...ENCLOSED.flatMap(([kind, pattern]) =>
      Array.from(lower.matchAll(pattern), (match) => {
        const { end } = spanOf(match);
        const value = match[1] ?? "";
        const quote = Number(/^["']/.test(value) && value.length > 1);
        return whole(kind, { start: end - value.trimStart().length + quote, end: end - quote });
      }),
    ),
    ...boxed(plain),
    ...boldLastLine(plain),
  ].filter(({ start, end }) => start < end);

  const isFinal = ({ kind }: Statement): boolean => kind === "final";
  const reasons = reasonsOf(plain).filter((reason) => /^["']/.test(textOf(lower, reason)));
  const inOrder = found
    .filter(({ start }) => !spanAt(reasons, start))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const firstFinal = inOrder.find(isFinal)?.start ?? lower.length;
  const runOn = spansOf(lower, NEXT_QUESTION).find(({ start }) => start > firstFinal)?.start ?? lower.length;
  const own = inOrder.filter(({ start }) => start < runOn).reverse();
  const lastFinal = own.find(isFinal);
  if (!lastFinal) return own.slice(0, MOST_STATEMENTS);
  const afterthought = own.find(({ kind, start }) => kind === "afterthought" && start > lastFinal.start);
  return afterthought ? [afterthought, lastFinal] : [lastFinal];
}
