import type { ModelReply, ModelRequest } from "@whetstone/core";

import { AttemptFailure, type Failure } from "./failure";

type Send = (request: ModelRequest, signal: AbortSignal) => Promise<ModelReply>;

/** Goes on without `replySchema` when a server refuses it, and stops sending it once that has worked. */
export function withSchemaFallback(send: Send): Send {
  let refused = false;
  return async (request, signal) => {
    const { replySchema, ...plain } = request;
    if (replySchema === undefined || refused) return send(plain, signal);
    try {
      return await send(request, signal);
    } catch (error) {
      if (!(error instanceof AttemptFailure && mayBeTheSchema(error.failure))) throw error;
      const reply = await send(plain, signal);
      refused = true;
      return reply;
    }
  };
}

/** Servers word this in many ways, and some answer 500, so any refused request earns one try without. */
function mayBeTheSchema({ kind, status, reason = "" }: Failure): boolean {
  if (status === undefined) return false;
  return kind === "rejected" || /response_format|schema|grammar|structured output/i.test(reason);
}
