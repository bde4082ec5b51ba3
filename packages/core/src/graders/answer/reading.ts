import type { Span } from "../../cases/check";
import { type Plain, toPlain } from "./plain";
import { reasonsOf, type Statement, sentencesOf, statementsOf } from "./statements";

/** A reply without its reasoning, taken apart for the graders that look for its answer. */
export type Reading = Plain & {
  sentences: Span[];
  statements: Statement[];
  reasons: Span[];
};

let latest: { answer: string; reading: Reading } | undefined;

/** Several checks of a case read the same reply in turn, so the latest reading is kept. */
export function readAnswer(answer: string): Reading {
  if (latest?.answer !== answer) {
    const plain = toPlain(answer);
    const sentences = sentencesOf(plain);
    const statements = statementsOf(plain, sentences);
    latest = { answer, reading: { ...plain, sentences, statements, reasons: reasonsOf(plain) } };
  }
  return latest.reading;
}

/** The value that a reply chose. Spans are positions in the plain text. */
export type Choice<Value> =
  | { kind: "one"; value: Value; span: Span }
  | { kind: "several"; values: Value[] }
  /** `span` is the reply's stated answer, when that is not a value of the kind that was looked for. */
  | { kind: "none"; span?: Span };

export const headOf = ({ start, headEnd }: Statement): Span => ({ start, end: headEnd });

const MOST_WORDS_IN_A_NAME = 5;
const LEAD_IN = /^(?:yes|no|sure|certainly|of course|ok(?:ay)?|good question|let's see|as follows)\W{0,2}$/;

/** Whether these words are a bare answer, such as "Toronto.", and not the start of a longer one. */
export function isBare({ lower }: Reading, { start, end }: Span): boolean {
  const text = lower.slice(start, Math.min(end, start + 200)).trim();
  return text.split(/\s/).length <= MOST_WORDS_IN_A_NAME && !text.endsWith(":") && !LEAD_IN.test(text);
}
