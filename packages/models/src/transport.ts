import type { IncomingMessage } from "node:http";

import { InputError } from "@whetstone/core";

import { AttemptFailure, type Failure } from "./failure";
import { httpFailure } from "./http-failure";
import { isUntrustedCertificate } from "./network/certificate";
import { type ProxyServer, proxyFor } from "./network/proxy";
import { sendRequest } from "./network/request";
import { blanked } from "./secrets";

const MAX_REPLY_MB = 8;

/**
 * The `fetch` that the SDK posts with. It follows no redirect, and throws an `AttemptFailure` unless it gets a 2xx.
 * Node's own `fetch` gives up after 300 s, and cannot check the address that it connects to. The undici package can,
 * but it adds about 12 MB to a run, and cannot abort a request that is still connecting.
 */
export async function post(input: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  // The provider may bill a request once all of it has been sent, unless it answers with an error status.
  let sent = false;
  let status = 0;
  try {
    const url = new URL(String(input));
    const proxy = proxyFor(url);
    const response = await sendRequest(url, {
      method: "POST",
      headers: { ...Object.fromEntries(new Headers(init.headers)), "accept-encoding": "identity" },
      body: String(init.body),
      signal: init.signal ?? undefined,
      proxy,
      onSent() {
        sent = true;
      },
    });
    status = response.statusCode ?? 0;
    const text = await readText(response);
    if (status < 300) return new Response(text);
    const failure = httpFailure(status, response.headers, text);
    throw new AttemptFailure(proxy && url.protocol === "http:" ? maybeFrom(proxy, failure, text) : failure);
  } catch (error) {
    const failure = error instanceof AttemptFailure ? error.failure : networkFailure(error);
    throw new AttemptFailure({ ...failure, lost: failure.lost ?? (sent && status < 300) });
  }
}

/** Over plain http a proxy's own error page looks like the server's, but a model's server answers in JSON. */
function maybeFrom({ url, variable, secrets }: ProxyServer, failure: Failure, text: string): Failure {
  if (text.trimStart().startsWith("{")) return failure;
  const hidden = secrets.map((secret) => ({ text: secret, shownAs: "[password]" }));
  return {
    ...failure,
    reason: blanked(failure.reason ?? "", hidden),
    note: `The proxy at ${url.host} may have sent this answer: check ${variable} and NO_PROXY.`,
  };
}

async function readText(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_MB * 1024 * 1024) {
      const what = `sent a reply of more than ${MAX_REPLY_MB} MB`;
      throw new AttemptFailure({
        kind: "rejected",
        what,
        next: "Limit the length of replies on the server.",
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString("utf8");
}

function networkFailure(error: unknown): Failure {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (error instanceof InputError) return { kind: "fatal", what: "could not be reached", next: message };
  const kind = "transient";
  if (code === "ECONNREFUSED") {
    return { kind, what: "refused the connection", next: "Check that it is running, and the address." };
  }
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return { kind, what: "could not be found by name", next: "Check the address and the network." };
  }
  if (code === "ECONNRESET" || code === "EPIPE") {
    return { kind, what: "dropped the connection", next: "Try again later." };
  }
  if (code === "EPROTO" || code === "ERR_SSL_WRONG_VERSION_NUMBER") {
    return { kind: "fatal", what: "does not speak https", next: "Check whether the address should be http." };
  }
  if (isUntrustedCertificate(code)) {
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
