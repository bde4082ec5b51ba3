import { lookup } from "node:dns/promises";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";

import { guardedLookup } from "./address";
import { AttemptFailure, type Failure } from "./failure";
import { httpFailure } from "./http-failure";

const MAX_REPLY_MB = 8;
/** A NAT drops a connection that is silent for a few minutes, as one is while a model thinks. */
const KEEP_ALIVE_MS = 15_000;

// `timeout` closes idle sockets only, just before the 5 s after which many servers close them.
const agentOptions = { keepAlive: true, timeout: 4000, lookup: guardedLookup(lookup) };
const HTTP = { client: http, agent: new http.Agent(agentOptions) };
const HTTPS = { client: https, agent: new https.Agent(agentOptions) };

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
    const response = await send(new URL(String(input)), init, () => {
      sent = true;
    });
    status = response.statusCode ?? 0;
    const text = await readText(response);
    if (status >= 300) throw new AttemptFailure(httpFailure(status, response.headers, text));
    return new Response(text);
  } catch (error) {
    const failure = error instanceof AttemptFailure ? error.failure : networkFailure(error);
    throw new AttemptFailure({ ...failure, lost: sent && status < 300 });
  }
}

function send(
  url: URL,
  { headers, body, signal }: RequestInit,
  onSent: () => void,
): Promise<IncomingMessage> {
  const { client, agent } = url.protocol === "https:" ? HTTPS : HTTP;
  const options = {
    method: "POST",
    agent,
    headers: {
      ...Object.fromEntries(new Headers(headers)),
      "accept-encoding": "identity",
      "content-length": Buffer.byteLength(String(body)),
    },
    signal: signal ?? undefined,
  };
  return new Promise((resolve, reject) => {
    const request = client.request(url, options, resolve).on("error", reject);
    request.setSocketKeepAlive(true, KEEP_ALIVE_MS);
    request.write(body, (error) => error || onSent());
    request.end();
  });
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
