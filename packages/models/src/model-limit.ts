import { AttemptFailure } from "./failure";
import type { Send } from "./send";

const OVER_LIMIT = /maximum tokens you requested exceeds? the model limit of (\d+)/i;

/** Bedrock refuses a limit on the reply that is above the model's own. It names that one, which is sent from then on. */
export function withinModelLimit(send: Send): Send {
  let most: number | undefined;
  // With no limit, the SDK sends one of its own for Claude.
  const sendWithin: Send = (request, call) =>
    send(
      most ? { ...request, maxOutputTokens: Math.min(request.maxOutputTokens ?? most, most) } : request,
      call,
    );
  return async (request, call) => {
    try {
      return await sendWithin(request, call);
    } catch (error) {
      const named = error instanceof AttemptFailure && OVER_LIMIT.exec(error.failure.reason ?? "");
      if (!named) throw error;
      most = Number(named[1]);
      return sendWithin(request, call);
    }
  };
}
