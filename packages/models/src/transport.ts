import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";

import { Agent, buildConnector, request } from "undici";

import { guardedLookup } from "./address";
import { AttemptFailure, type Failure } from "./failure";
import { httpFailure } from "./http-failure";

const MAX_REPLY_MB = 8;
/** A NAT drops a connection that is silent for a few minutes, as one is while a model thinks. */
const KEEP_ALIVE_MS = 15_000;

const connect = buildConnector({ lookup: guardedLookup(lookup), keepAliveInitialDelay: KEEP_ALIVE_MS });
const dispatcher = new Agent({
  // undici cannot abort a socket that is still connecting, so that must not keep the process alive.
  connect: (options, done) => (connect(options, done) as unknown as Socket).unref(),
  maxResponseSize: MAX_REPLY_MB * 2 ** 20,
  // The call's own time-out applies instead, and may be longer than undici's 300 s.
  headersTimeout: 0,
  bodyTimeout: 0,
});

/** The `fetch` that the SDK posts with. It follows no redirect, and throws an `AttemptFailure` unless it gets a 2xx. */
export async function post(input: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  // The provider may bill a request once all of it has been sent, unless it answers with an error status.
  let sent = false;
  let status = 0;
  const bytes = Buffer.from(String(init.body));
  function* body(): Generator<Buffer> {
    yield bytes;
    sent = true;
  }
  try {
    const replied = request(String(input), {
      dispatcher,
      method: "POST",
      headers: {
        ...Object.fromEntries(new Headers(init.headers)),
        "accept-encoding": "identity",
        "content-length": String(bytes.length),
      },
      body: body() as unknown as Readable,
      signal: init.signal,
    });
    // undici ignores the signal until it has connected.
    if (init.signal) await Promise.race([replied, once(init.signal, "abort")]);
    init.signal?.throwIfAborted();
    const response = await replied;
    status = response.statusCode;
    const text = await response.body.text();
    if (status >= 300) throw new AttemptFailure(httpFailure(status, response.headers, text));
    return new Response(text);
  } catch (error) {
    const failure = error instanceof AttemptFailure ? error.failure : networkFailure(error);
    throw new AttemptFailure({ ...failure, lost: sent && status < 300 });
  }
}

function networkFailure(error: unknown): Failure {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const kind = "transient";
  if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE") {
    const what = `sent a reply of more than ${MAX_REPLY_MB} MB`;
    return { kind: "rejected", what, next: "Limit the length of replies on the server." };
  }
  if (code === "ECONNREFUSED") {
    return { kind, what: "refused the connection", next: "Check that it is running, and the address." };
  }
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return { kind, what: "could not be found by name", next: "Check the address and the network." };
  }
  if (code === "ECONNRESET" || code === "EPIPE" || code === "UND_ERR_SOCKET") {
    return { kind, what: "dropped the connection", next: "Try again later." };
  }
  if (code === "EPROTO" || code === "ERR_SSL_WRONG_VERSION_NUMBER") {
    return { kind: "fatal", what: "does not speak https", next: "Check whether the address should be http." };
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    const next = "Check the address, or name your own authority in NODE_EXTRA_CA_CERTS.";
    return { kind: "fatal", what: "has a certificate that is not trusted", reason: message, next };
  }
  return {
    kind,
    what: "could not be reached",
    reason: message || code,
    next: "Check the address and the network.",
  };
}
