import { AttemptFailure } from "./failure";
import type { Send } from "./send";

/**
 * Many local servers know only `max_tokens`, and would ignore `max_completion_tokens` and write without a limit.
 * OpenAI's and Azure's reasoning models refuse `max_tokens`, and a deployment's name says nothing about its model.
 * So the old name is sent until a server asks for the new one.
 */
export function withEitherLimitName(sendOldName: Send, sendNewName: Send): Send {
  let wantsNewName = false;
  return async (request, call) => {
    if (wantsNewName) return sendNewName(request, call);
    try {
      return await sendOldName(request, call);
    } catch (error) {
      if (request.maxOutputTokens === undefined || !asksForNewName(error)) throw error;
      const reply = await sendNewName(request, call);
      wantsNewName = true;
      return reply;
    }
  };
}

const NEW_NAME = /max_completion_tokens|unsupported parameter: .?max_tokens/i;

function asksForNewName(error: unknown): boolean {
  if (!(error instanceof AttemptFailure)) return false;
  const { status, reason = "" } = error.failure;
  return status !== undefined && NEW_NAME.test(reason);
}
