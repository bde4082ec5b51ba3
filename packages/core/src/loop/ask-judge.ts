import type { Case } from "../cases/case";
import type { JudgeDecision } from "../graders/check";
import { expectationsOf } from "../graders/judge";
import { type JudgeAttempt, judgePrompt } from "../judge/prompt";
import { readJudgeReply } from "../judge/reply";
import type { Reading } from "../proposers/ask-for";
import { excerpt } from "../text";
import { callModel, type StepContext } from "./call";
import type { CallStart } from "./records";

const QUOTED_CHARS = 200;

/** The key of the call that judges a trial's answer. It is stored, and starts with the trial's own key. */
export const judgeKey = (callKey: string, attempt: JudgeAttempt): string =>
  `${callKey}:judge${attempt === 1 ? "" : ":again"}`;

/** Asks the judge about the answer that this call of a target gave. */
export async function askJudge(
  context: StepContext,
  { key, purpose, documentsHash }: Pick<CallStart, "key" | "purpose" | "documentsHash">,
  testCase: Case,
  answer: string,
  attempt: JudgeAttempt,
): Promise<Reading<JudgeDecision[]>> {
  const { judge: model, timeoutMs } = context.config;
  if (model === null) throw new Error("The run has no judge.");
  const request = { ...judgePrompt(testCase, answer, attempt), timeoutMs };
  const prompt = { system: request.system, messages: request.messages };
  const result = await callModel(
    context,
    {
      key: judgeKey(key, attempt),
      role: "judge",
      purpose,
      model,
      caseId: testCase.id,
      documentsHash,
      prompt,
    },
    request,
  );
  if (result.kind === "failed")
    return { kind: "unusable", cause: `The judge's call failed. ${result.message}` };

  const reading = readJudgeReply(result.text, expectationsOf(testCase), answer);
  if (reading.kind === "read") return reading;
  const why = result.truncated ? "It was cut off at the model's token limit." : reading.cause;
  const said = excerpt(result.text.trim(), QUOTED_CHARS) || "(nothing)";
  const reply = attempt === 1 ? "reply" : "second reply";
  return { kind: "unusable", cause: `The judge's ${reply} could not be read. ${why} It replied: ${said}` };
}
