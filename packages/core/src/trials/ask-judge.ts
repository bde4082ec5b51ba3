import type { Case } from "../cases/case";
import type { JudgeDecision } from "../cases/check";
import type { ParsedReply } from "../graders/answer/reply-shape";
import { expectationsOf } from "../graders/judge/expectations";
import { type JudgedAnswer, overruled, type Verdicts } from "../graders/judge/overrule";
import { type JudgeAttempt, judgePrompt } from "../graders/judge/prompt";
import { readJudgeReply } from "../graders/judge/reply";
import { excerpt } from "../text";
import { callModel } from "./call";
import type { StepContext } from "./context";
import type { CallStart } from "./records";

const QUOTED_CHARS = 200;

/** The key of the call that judges a trial's answer. It is stored, and starts with the trial's own key. */
export const judgeKey = (callKey: string, attempt: JudgeAttempt): string =>
  `${callKey}:judge${attempt === 1 ? "" : ":again"}`;

type Question = Pick<CallStart, "key" | "purpose" | "documentsHash">;

/** All that the target wrote, in any of which it may have planted a verdict. */
function quotedText({ text, work }: JudgedAnswer): string {
  const others = [...(work?.steps ?? []), ...(work?.files ?? [])].flatMap((part) => Object.values(part));
  return [text, ...others.filter((value) => typeof value === "string" && value.includes("pass"))].join("\n");
}

async function askOnce(
  context: StepContext,
  { key, purpose, documentsHash }: Question,
  testCase: Case,
  answer: JudgedAnswer,
  attempt: JudgeAttempt,
): Promise<ParsedReply<Verdicts>> {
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

  const reading: ParsedReply<Verdicts> = result.refused
    ? { kind: "unusable", cause: "The judge refused, or a content filter stopped it." }
    : readJudgeReply(result.text, expectationsOf(testCase), quotedText(answer));
  if (reading.kind === "read") return reading;
  const why = result.truncated ? "It was cut off at the model's token limit." : reading.cause;
  const said = excerpt(result.text.trim(), QUOTED_CHARS) || "(nothing)";
  const reply = attempt === 1 ? "reply" : "second reply";
  return { kind: "unusable", cause: `The judge's ${reply} could not be read. ${why} It replied: ${said}` };
}

/**
 * Asks the judge about a target's answer. On the second attempt, the judge's first reply is replayed, and a new call is
 * made only if that reply was unreadable. A reply of "cannot tell" counts as readable.
 */
export async function askJudge(
  context: StepContext,
  question: Question,
  testCase: Case,
  answer: JudgedAnswer,
  attempt: JudgeAttempt,
): Promise<ParsedReply<JudgeDecision[]>> {
  let reading = await askOnce(context, question, testCase, answer, 1);
  if (attempt === 2 && reading.kind !== "read")
    reading = await askOnce(context, question, testCase, answer, 2);
  if (reading.kind !== "read") return reading;

  const decisions: JudgeDecision[] = [];
  for (const { expectation, passed, evidence } of overruled(reading.value, answer)) {
    if (passed === null) {
      const said = evidence && ` It said: ${excerpt(evidence, QUOTED_CHARS)}`;
      const cause = `The judge cannot tell whether "${excerpt(expectation, QUOTED_CHARS)}" is met. Reword the expectation so that the answer alone decides it.${said}`;
      return { kind: "unusable", cause };
    }
    decisions.push({ expectation, passed, evidence });
  }
  return { kind: "read", value: decisions };
}
