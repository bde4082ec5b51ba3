import type { LookAlike } from "../../search/look-alikes";
import { answerFrom, quoted, tag } from "../../search/prompt-text";
import { excerpt, middleCut } from "../../text";
import type { Failure } from "../../trials/evaluators/failure";
import { aroundFailure } from "./around-failure";

const ANSWER_CHARS = 400;
const MOST_PATHS = 20;
const PASS_CHARS = { input: 600, answer: 300 };

/** The most characters of an answer. Without it, as under `classic`, an answer is cut after its start. */
type Focus = { answerChars: number } | undefined;

function answerOf({ answer, feedback }: Failure, focus: Focus): string {
  return focus ? aroundFailure(answer, focus.answerChars, feedback) : excerpt(answer, ANSWER_CHARS);
}

const contextOf = ({ testCase }: Failure): string | undefined =>
  testCase.context?.map(({ role, content }) => `${role}: ${content}`).join("\n");

const list = (paths: readonly string[] = []): string =>
  [...paths.slice(0, MOST_PATHS), ...(paths.length > MOST_PATHS ? ["…"] : [])].join(", ");

const readIn = ({ work }: Failure): string | undefined =>
  work && (list(work.read) || "none of the skill's files");

function regression({ passedBefore }: Failure): string[] {
  return passedBefore === undefined
    ? []
    : [`<passed_before>the edits of epoch ${passedBefore}</passed_before>`];
}

export function caseBlock(failure: Failure, mostChars: number, focus?: Focus): string {
  const { testCase, score, feedback } = failure;
  const cut = (text: string | undefined): string | undefined =>
    text ? (focus ? middleCut : excerpt)(text, mostChars) : undefined;
  return [
    `<case id=${JSON.stringify(testCase.id)}>`,
    ...tag("context", cut(contextOf(failure))),
    ...tag("input", cut(testCase.input)),
    ...answerFrom(failure),
    `<score>${Number(score.toFixed(2))}</score>`,
    ...tag("answer", answerOf(failure, focus)),
    ...tag("feedback", cut(feedback)),
    ...regression(failure),
    ...tag("observed_failure", cut(testCase.observedFailure)),
    ...tag("desired_behavior", cut(testCase.desiredBehavior)),
    "</case>",
  ].join("\n");
}

/** A failing case of an agent's run. It has the files that the case attaches, and what the agent did. */
export function episodeBlock(failure: Failure, mostChars: number, focus?: Focus): string {
  const { testCase, score, feedback, work } = failure;
  const part = (name: string, text: string | undefined): string[] =>
    text ? tag(name, quoted(middleCut(text, mostChars))) : [];
  return [
    `<case id=${JSON.stringify(testCase.id)}>`,
    ...part("context", contextOf(failure)),
    ...part("input", testCase.input),
    ...part("attached", list(testCase.files?.map(({ path }) => path))),
    ...answerFrom(failure),
    ...part("read", readIn(failure)),
    ...part("transcript", (focus && work?.aroundFailure) || work?.brief),
    ...tag("answer", quoted(answerOf(failure, focus))),
    `<score>${Number(score.toFixed(2))}</score>`,
    ...part("feedback", feedback),
    ...regression(failure),
    ...part("observed_failure", testCase.observedFailure),
    ...part("desired_behavior", testCase.desiredBehavior),
    "</case>",
  ].join("\n");
}

export function passBlock({ pass, like }: LookAlike): string {
  const part = (name: string, text: string | undefined, mostChars: number): string[] =>
    text ? tag(name, quoted(middleCut(text, mostChars))) : [];
  return [
    `<passing like=${JSON.stringify(like)}>`,
    ...part("context", contextOf(pass), PASS_CHARS.input),
    ...part("input", pass.testCase.input, PASS_CHARS.input),
    ...answerFrom(pass),
    ...part("read", readIn(pass), PASS_CHARS.input),
    ...part("answer", pass.answer, PASS_CHARS.answer),
    "</passing>",
  ].join("\n");
}
