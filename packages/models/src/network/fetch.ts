import type { IncomingMessage } from "node:http";
import type { LookupFunction } from "node:net";
import { pipeline, type Readable } from "node:stream";

import { isLinkLocal } from "../address";
import { AttemptFailure } from "../failure";
import { proxyFor } from "./proxy";

/** A proxy or the check of an address stopped a request. The message names the cause and the next step. */
export class UnreachableError extends Error {
  override name = "UnreachableError";
}

const NO_BODY = [204, 205, 304];

/** `Readable.toWeb` can throw an uncaught error when its stream is cancelled while data is waiting. */
function webStreamOf(body: Readable): ReadableStream<Uint8Array> {
  const chunks = body[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void body.destroy(),
  });
}

async function toResponse(reply: IncomingMessage, method: string): Promise<Response> {
  const { statusCode: status = 0, headersDistinct } = reply;
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  if (method === "HEAD" || NO_BODY.includes(status)) {
    reply.resume();
    return new Response(null, { status, headers });
  }
  // An error of either stream reaches whoever reads the body.
  const body =
    reply.headers["content-encoding"] === "gzip"
      ? pipeline(reply, (await import("node:zlib")).createGunzip(), () => {})
      : reply;
  return new Response(webStreamOf(body), { status, headers });
}

/**
 * A `fetch` that goes through the environment's proxy, and refuses link-local addresses. It returns a redirect without
 * following it, and has no time-out but the signal's. It throws an `UnreachableError`, the signal's reason, or Node's
 * own error with its `code`. `lookup` resolves the name of a direct request.
 */
export async function outboundFetch(
  input: string | URL | Request,
  { lookup, ...init }: RequestInit & { lookup?: LookupFunction } = {},
): Promise<Response> {
  const request = new Request(input, { ...init, signal: null });
  const signal = init.signal ?? (input instanceof Request ? input.signal : undefined);
  const url = new URL(request.url);
  if (isLinkLocal(url.hostname)) {
    throw new UnreachableError(
      `${url.hostname} is a link-local address, which is refused. Use another address.`,
    );
  }
  // The HTTP client is loaded on first use, so that other commands start sooner.
  const { sendRequest } = await import("./request");
  const { method } = request;
  const headers = { "user-agent": "whetstone", accept: "*/*", ...Object.fromEntries(request.headers) };
  const body = request.body && new Uint8Array(await request.arrayBuffer());
  try {
    const outgoing = { method, body, signal, lookup, proxy: proxyFor(url) };
    const reply = await sendRequest(url, { ...outgoing, headers: { ...headers, "accept-encoding": "gzip" } });
    return await toResponse(reply, method);
  } catch (error) {
    signal?.throwIfAborted();
    if (!(error instanceof AttemptFailure)) throw error;
    throw new UnreachableError(`${url.host} ${error.failure.what}. ${error.failure.next}`);
  }
}
