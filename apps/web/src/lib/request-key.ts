import type { Operation, TRPCLink } from "@trpc/client";
import { observable, tap } from "@trpc/server/observable";
import type { AppRouter } from "@whetstone/server";

import { readItem, writeItem } from "./tab-storage";

/**
 * A short checksum, too small to reveal a typed secret. Collisions are harmless, because the server compares the inputs
 * themselves.
 */
function checksum(input: unknown): number {
  const text = JSON.stringify(input instanceof FormData ? [...input] : input) ?? "";
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) & 0xffffff;
  return sum;
}

/**
 * Gives every mutation a request key, by which the server knows a repeat. The same input keeps its key, also across
 * a reload, until it has succeeded. So a double click, or a second try after a lost reply, is the same request.
 */
export const requestKeyLink: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) => {
      const name = `whetstone.request ${op.path} ${checksum(op.input)}`;
      // A page served over plain HTTP from another machine has no `crypto.randomUUID`.
      const requestKey = readItem(name) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
      writeItem(name, requestKey);
      return next({ ...op, context: { ...op.context, requestKey } })
        .pipe(tap({ next: () => writeItem(name, null) }))
        .subscribe(observer);
    });

export function requestKeyHeader({ context }: Operation): Record<string, string> {
  return { "x-whetstone-request": String(context.requestKey) };
}
