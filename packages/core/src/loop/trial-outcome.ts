import { withoutReasoning } from "../answer/reasoning";
import { needsJudge } from "../graders/judge";
import type { JudgeAttempt } from "../judge/prompt";
import { KEYWORD_ROUTER, type ModelReply } from "../model";
import { askJudge } from "./ask-judge";
import type { StepContext } from "./call";
import type { Activity, JudgedOutcome, TrialOutcome } from "./records";
import type { Slot } from "./slots";

/** Blank space, invisible characters and a row of dots say nothing. */
const SAYS_SOMETHING = /(?!\p{Default_Ignorable_Code_Point})[^\s.…]/u;

/**
 * The outcome of a reply that was refused or is empty, or null for any other. It scores 0, because a skill can
 * cause it: were it left out, a version could gain by making the model go silent on hard cases.
 */
export function refusalOf(model: string, reply: ModelReply): JudgedOutcome | null {
  const { text, loaded = [], truncated, refused } = reply;
  // The keyword router's empty reply is its decision that nothing matches.
  const empty =
    model !== KEYWORD_ROUTER && loaded.length === 0 && !SAYS_SOMETHING.test(withoutReasoning(text));
  if (!refused && !empty) return null;
  const silence = truncated
    ? "The model reached its token limit before it answered."
    : "The model replied with nothing.";
  const feedback = refused ? "The model refused, or a content filter stopped it." : silence;
  return { kind: "judged", score: 0, feedback, refused: true, ...(truncated && { cutOff: true }) };
}

/** What a target's reply scores. It asks the judge when the case has written expectations. */
export async function trialOutcome(
  context: StepContext,
  purpose: Activity,
  { key, subject, testCase, model }: Slot,
  reply: ModelReply,
  attempt: JudgeAttempt,
): Promise<TrialOutcome> {
  const refusal = refusalOf(model, reply);
  if (refusal) return refusal;
  if (!needsJudge(testCase)) return context.evaluator.judge(testCase, reply);
  const reading = await askJudge(
    context,
    { key, purpose, documentsHash: subject.hash },
    testCase,
    { text: withoutReasoning(reply.text), truncated: reply.truncated },
    attempt,
  );
  return reading.kind === "read"
    ? context.evaluator.judge(testCase, reply, reading.value)
    : { kind: "unjudged", reason: reading.cause };
}
