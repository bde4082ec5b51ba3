import { AttemptFailure, type Failure } from "./failure";
import type { Send } from "./send";

/** The parts of a request that it can do without, and the words in which servers name them. */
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

/** Servers word this in many ways, and some answer 500, so any refused request earns one try without. */
function mayBeTheHint({ kind, status, reason = "" }: Failure, words: RegExp): boolean {
  if (status === undefined) return false;
  return kind === "rejected" || words.test(reason);
}
