// How large a run's calls usually are. Prompts are measured from the skill and the cases, and replies are assumed.

import type { Case } from "../../cases/case";
import type { Check } from "../../cases/check";
import { expectationsOf } from "../../graders/judge/expectations";
import { judgePrompt } from "../../graders/judge/prompt";
import type { Documents } from "../../skill/documents";
import { mean } from "../../stats/mean";
import { type EpisodeShape, mostTurns } from "../../trials/episode-size";
import { evaluatorFor } from "../../trials/evaluators/evaluators";
import { BYTES_A_TOKEN, promptBytes } from "../../trials/money/price";
import type { CallSize } from "../../trials/money/usual-call";
import type { RunConfig } from "../config";

/** The tokens of an answer that is graded in this way. */
const ANSWER_TOKENS: Partial<Record<Check["grader"], number>> = {
  label: 10,
  exact: 20,
  choice: 60,
  number: 100,
};
const FREE_TEXT_TOKENS = 250;
const PROBE = { toolTokens: 80, replyTokens: 25 };

const EPISODE: EpisodeShape = { turns: 5, resultTokens: 400, replyTokens: 120 };
/** What the judge and the optimizer are shown of an episode. */
const TRANSCRIPT_TOKENS = 1000;

const OPTIMIZER = {
  instructionTokens: 1500,
  failureTokens: 60,
  mostFailures: 30,
  replyTokens: 400,
  thinkingTokens: 2000,
};

/** The bytes that a case adds to a prompt. */
export const bytesOf = ({ input, context = [] }: Case): number =>
  context.reduce((sum, { content }) => sum + Buffer.byteLength(content), Buffer.byteLength(input));

/** The bytes that every prompt of a target has. */
export const sharedBytesOf = (config: RunConfig, documents: Documents): number =>
  promptBytes(evaluatorFor(config, []).prompt(documents, { id: "", input: "", checks: [] }));

/** The padding that aligns a table takes many bytes and few tokens. */
const unpadded = (text: string): string => text.replace(/([ -])\1+/g, "$1");

const meanOver = (cases: readonly Case[], of: (each: Case) => number): number =>
  cases.length === 0 ? 0 : mean(cases.map(of));

function answerTokens({ maxOutputTokens }: RunConfig, { checks }: Case): number {
  const tokens = checks?.map(({ grader }) => ANSWER_TOKENS[grader] ?? FREE_TEXT_TOKENS) ?? [
    PROBE.replyTokens,
  ];
  return Math.min(tokens.length > 0 ? Math.max(...tokens) : FREE_TEXT_TOKENS, maxOutputTokens ?? Infinity);
}

/** One turn of text, or the first prompt of an episode without the agent's own instructions. */
export function targetSize(config: RunConfig, documents: Documents, cases: readonly Case[]): CallSize {
  const own = sharedBytesOf(config, { ...documents, skill: unpadded(documents.skill) }) / BYTES_A_TOKEN;
  // Half of the trials of a comparison with no skill go without it, and a run that shrinks a skill tries shorter ones.
  const shared = own * (config.baseline === "no-skill" ? 1 / 2 : config.claim === "no_worse" ? 2 / 3 : 1);
  const input = shared + meanOver(cases, bytesOf) / BYTES_A_TOKEN;
  const output = meanOver(cases, (each) => answerTokens(config, each));
  // A probe's list of skills is shuffled for each query, so it is never cached.
  return config.kind === "trigger" ? { input: input + PROBE.toolTokens, output } : { input, output, shared };
}

export const usualEpisode = (config: RunConfig): EpisodeShape => ({
  ...EPISODE,
  turns: Math.min(EPISODE.turns, mostTurns(config, {})),
});

const shownTokens = (config: RunConfig, each: Case): number =>
  config.harness === "agent" ? TRANSCRIPT_TOKENS : answerTokens(config, each);

/** Making the judge's prompt takes time, so a large set is sampled. */
const MOST_SAMPLED = 200;

export function judgeSize(config: RunConfig, judged: readonly Case[]): CallSize {
  const cases = judged.filter((_, at) => at % Math.ceil(judged.length / MOST_SAMPLED) === 0);
  const asked = (each: Case): number => promptBytes(judgePrompt(each, { text: "", truncated: false }, 1));
  return {
    input: meanOver(cases, (each) => asked(each) / BYTES_A_TOKEN + shownTokens(config, each)),
    output: meanOver(cases, (each) => 15 + 45 * expectationsOf(each).length),
  };
}

/** About a third of the training cases are taken to fail. */
export function optimizerSize(
  config: RunConfig,
  { description, skill, guidance }: Documents,
  train: readonly Case[],
): CallSize {
  const text = config.kind === "trigger" ? description : unpadded(skill) + (guidance ?? "");
  const shown = Math.min(train.length / 3, config.preset === "auto" ? OPTIMIZER.mostFailures : Infinity);
  const failure = meanOver(train, (each) => bytesOf(each) / BYTES_A_TOKEN + shownTokens(config, each));
  const failures = config.claim === "better" ? shown * (failure + OPTIMIZER.failureTokens) : 0;
  const input = OPTIMIZER.instructionTokens + Buffer.byteLength(text) / BYTES_A_TOKEN + failures;
  return {
    input: Math.min(input, config.maxPromptChars / BYTES_A_TOKEN),
    output: OPTIMIZER.replyTokens + (config.effort === "none" ? 0 : OPTIMIZER.thinkingTokens),
  };
}
