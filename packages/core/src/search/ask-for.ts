import type { ParsedReply } from "../graders/answer/reply-shape";
import type { ModelReply } from "../model";
import type { AskOptimizer } from "./proposer";
import type { OptimizerError } from "./records";

/** An unusable reply is asked for once more. */
export const ATTEMPTS = 2;

type Question<Value> = {
  /** Distinguishes this question from the others in the same epoch. */
  name: string;
  purpose?: "propose" | "shorten";
  attempts?: number;
  system: string;
  user: string;
  replySchema: Record<string, unknown>;
  read(reply: string): ParsedReply<Value>;
};

export type Answer<Value> = { errors: OptimizerError[] } & (
  | { kind: "read"; value: Value }
  | { kind: "failed"; cause: string }
);

function faultOf({ refused, truncated }: ModelReply): string | null {
  if (refused) return "The model refused, or a content filter stopped it.";
  return truncated ? "It was cut off at the model's token limit." : null;
}

/** Asks the optimizer, and again if its reply is unusable. A failed call is not repeated, since the model retries it. */
export async function askFor<Value>(ask: AskOptimizer, question: Question<Value>): Promise<Answer<Value>> {
  const { name, purpose = "propose", attempts = ATTEMPTS, system, user, replySchema } = question;
  const errors: OptimizerError[] = [];
  let cause = "";
  for (let attempt = 1; attempt <= attempts; attempt += 1) {
    const content = cause
      ? `${user}\n\nYour last reply could not be used. ${cause} Try again, briefly.`
      : user;
    const request = { system, messages: [{ role: "user" as const, content }], replySchema };
    const result = await ask(request, purpose, `${name} ${attempt}`);
    if (result.kind === "failed") {
      errors.push({ attempt, kind: "call_failed", message: result.message });
      return { kind: "failed", cause: `The optimizer's call failed. ${result.message}`, errors };
    }
    const fault = faultOf(result);
    const reading: ParsedReply<Value> = fault
      ? { kind: "unusable", cause: fault }
      : question.read(result.text);
    if (reading.kind === "read") return { ...reading, errors };
    cause = reading.cause;
    errors.push({ attempt, kind: "unusable_reply", message: cause });
  }
  const times = attempts === 1 ? "" : " twice";
  return { kind: "failed", cause: `The optimizer's reply was unusable${times}. ${cause}`, errors };
}
