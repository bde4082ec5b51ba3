import { isScored } from "../cases/left-out";
import { counts } from "../cases/weights";
import { withoutReasoning } from "../graders/answer/reasoning";
import { type Episode, episodeOf, type StoredEpisode } from "../graders/episode";
import { needsJudge } from "../graders/judge/expectations";
import type { JudgeAttempt } from "../graders/judge/prompt";
import { judgedWork } from "../graders/judge/work";
import { summarizeWork } from "../graders/on-work/summary";
import { toolCallsOf } from "../graders/steps";
import { mean } from "../stats/mean";
import type { JudgedOutcome, TrialOutcome } from "../stats/score";
import { storableJson } from "../text";
import { askJudge } from "./ask-judge";
import { callGrader } from "./call";
import type { StepContext } from "./context";
import type { Activity } from "./records";
import { graderKey, type Slot } from "./slots";
import { type Abilities, abilitiesOf } from "./target";

/** Whitespace, invisible characters and a row of dots count as an empty reply. */
const SAYS_SOMETHING = /(?!\p{Default_Ignorable_Code_Point})[^\s.…]/u;

/**
 * The outcome of a reply that was refused or is empty, or null for any other. It scores 0, because a skill can
 * cause it: were it left out, a version could gain by making the model go silent on hard cases.
 */
export function refusalOf({ answersWithSilence }: Abilities, reply: StoredEpisode): JudgedOutcome | null {
  const { text, loaded = [], files = {}, work, truncated, refused } = reply;
  const worked = work !== undefined && (work.changes.length > 0 || toolCallsOf(reply).length > 0);
  const acted = worked || loaded.length > 0 || Object.keys(files).length > 0;
  const empty = !answersWithSilence && !acted && !SAYS_SOMETHING.test(withoutReasoning(text));
  if (!refused && !empty) return null;
  const silence = truncated
    ? "The model reached its token limit before it answered."
    : "The model replied with nothing.";
  const feedback = refused ? "The model refused, or a content filter stopped it." : silence;
  return { kind: "judged", score: 0, feedback, refused: true, ...(truncated && { cutOff: true }) };
}

/** Grades an episode by its case's own checks. It asks the judge first when the case has written expectations. */
async function gradeByChecks(
  context: StepContext,
  purpose: Activity,
  { key, subject, testCase }: Slot,
  episode: Episode,
  attempt: JudgeAttempt,
): Promise<TrialOutcome> {
  if (!needsJudge(testCase)) return context.evaluator.grade(testCase, episode, undefined);
  const work = judgedWork(testCase, episode);
  const answer = { text: withoutReasoning(episode.output), truncated: episode.stop === "cut-off", work };
  const reading = await askJudge(
    context,
    { key, purpose, documentsHash: subject.hash },
    testCase,
    answer,
    attempt,
  );
  return reading.kind === "read"
    ? context.evaluator.grade(testCase, episode, reading.value)
    : { kind: "unjudged", reason: reading.cause };
}

/**
 * What an episode scores. The case's own checks together are one part of the score, and each of the user's graders
 * is another. If any part is unjudged, so is the trial.
 */
async function scoreEpisode(
  context: StepContext,
  purpose: Activity,
  slot: Slot,
  stored: StoredEpisode,
  attempt: JudgeAttempt,
): Promise<TrialOutcome> {
  const { config } = context;
  const { key, subject, testCase } = slot;
  const refusal = refusalOf(abilitiesOf(config, slot.model), stored);
  if (refusal) return refusal;
  const episode = episodeOf(stored);
  if (config.graders.length === 0) return gradeByChecks(context, purpose, slot, episode, attempt);

  const where = { purpose, caseId: testCase.id, documentsHash: subject.hash };
  const graders = config.graders.map(
    (model, index) => () =>
      callGrader(context, { ...where, model, key: graderKey(key, index) }, testCase, episode),
  );
  const hasChecks = testCase.checks?.some((check) => counts(check) && isScored(check, config));
  if (hasChecks) graders.unshift(() => gradeByChecks(context, purpose, slot, episode, attempt));
  const parts: JudgedOutcome[] = [];
  for (const grade of graders) {
    const outcome = await grade();
    if (outcome.kind === "unjudged") return outcome;
    parts.push(outcome);
  }
  return {
    ...parts[0],
    kind: "judged",
    score: mean(parts.map(({ score }) => score)),
    feedback: parts.flatMap(({ feedback }) => feedback || []).join(" "),
    ...(stored.truncated && { cutOff: true }),
  };
}

/** A trial's outcome. That of an agent also has a summary of its work. */
export async function gradeTrial(...given: Parameters<typeof scoreEpisode>): Promise<TrialOutcome> {
  const outcome = await scoreEpisode(...given);
  const [, , , stored] = given;
  if (outcome.kind === "unjudged" || !stored.work) return outcome;
  return storableJson({ ...outcome, work: summarizeWork(episodeOf(stored), stored.work, outcome) });
}
