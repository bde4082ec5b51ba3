import { AttemptFailure, type Failure } from "./failure";
import type { Send } from "./send";

/** The optional parts of a request, each with the words that servers use when they reject it. */
const HINTS = {
  replySchema: /response_format|schema|grammar|structured output/i,
  effort: /effort|reasoning|thinking/i,
};

/** Goes on without `hint` when a server refuses it, and stops sending it once that has worked. */
export function withHintFallback(hint: keyof typeof HINTS, send: Send): Send {
  let refused = false;
  return async (request, call) => {
    const plain = { ...request, [hint]: undefined };
    if (request[hint] === undefined || refused) return send(plain, call);
    try {
      return await send(request, call);
    } catch (error) {
      if (!(error instanceof AttemptFailure && mayBeTheHint(error.failure, HINTS[hint]))) throw error;
      const reply = await send(plain, call);
      refused = true;
      return reply;
    }
  };
}

/** Servers word this in many ways, and some answer 500, so any rejected request is tried once without the hint. */
function mayBeTheHint({ kind, status, reason = "" }: Failure, words: RegExp): boolean {
  if (status === undefined) return false;
  return kind === "rejected" || words.test(reason);
}
