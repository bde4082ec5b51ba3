import { lookup } from "node:dns/promises";

import { InputError } from "@whetstone/core";
import { isListed, type ListedHost } from "@whetstone/core/webhook-hosts";
import { isUntrustedCertificate, outboundFetch, UnreachableError } from "@whetstone/models";

import { checkedLookup, checkWebhookUrl, type Resolver } from "./address";
import { SLACK_ERRORS } from "./slack";

const TIMEOUT_MS = 15_000;

/** `problem` is null when the receiver took the request. `status` is null when it gave no answer. */
export type Reply = { status: number | null; problem: string | null; retryAfterSeconds?: number };

type Post = {
  body: string;
  headers: Record<string, string>;
  hosts: readonly ListedHost[];
  signal: AbortSignal;
  timeoutMs?: number;
  resolve?: Resolver;
};

const NOT_FOUND = "The receiver's name could not be found. Check the address.";
const DROPPED = "The receiver dropped the connection.";
const NETWORK_PROBLEMS: Record<string, string | undefined> = {
  ECONNREFUSED: "The receiver refused the connection. Check that it is running, and the address.",
  ENOTFOUND: NOT_FOUND,
  EAI_AGAIN: NOT_FOUND,
  ECONNRESET: DROPPED,
  EPIPE: DROPPED,
};

/** Node's own messages can hold the address, so only their codes are passed on. */
function problemOf(error: unknown, url: URL): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof UnreachableError) return error.message.replace(url.host, "The receiver");
  const { code = "no valid HTTP reply" } = error as NodeJS.ErrnoException;
  if (isUntrustedCertificate(code))
    return "The receiver's certificate is not trusted. Check the address, or have this server's operator name your authority in NODE_EXTRA_CA_CERTS.";
  return NETWORK_PROBLEMS[code] ?? `The receiver could not be reached (${code}). Check the address.`;
}

/** A reply may repeat the address, or never end. So only its first bytes are read, and kept only if they name an error. */
async function namedError({ body }: Response): Promise<string | undefined> {
  const first = await body
    ?.getReader()
    .read()
    .catch(() => undefined);
  const text = Buffer.from(first?.value?.subarray(0, 100) ?? []).toString();
  return SLACK_ERRORS.find((name) => name === text.trim());
}

async function readReply(response: Response): Promise<Reply> {
  const { status, headers } = response;
  if (response.ok) return { status, problem: null };
  if (status < 400)
    return {
      status,
      problem: `The receiver answered with a redirect (${status}), which is not followed. Use the final address.`,
    };
  const name = await namedError(response);
  const wait = headers.get("retry-after") ?? "";
  const seconds = /^\d+$/.test(wait) ? Number(wait) : (Date.parse(wait) - Date.now()) / 1000;
  return {
    status,
    problem: `The receiver answered ${status}${name ? ` (${name})` : ""}.`,
    retryAfterSeconds: Math.max(seconds || 0, 0),
  };
}

/** Posts JSON once, and never throws. One time limit covers all of it, from the DNS lookup to the reply. */
export async function post(url: URL, options: Post): Promise<Reply> {
  const { body, headers, hosts, timeoutMs = TIMEOUT_MS, resolve = lookup } = options;
  const ended = new AbortController();
  const timer = setTimeout(() => ended.abort(), timeoutMs);
  const signal = AbortSignal.any([options.signal, ended.signal]);
  try {
    checkWebhookUrl(url.href, hosts);
    signal.throwIfAborted();
    const response = await outboundFetch(url, {
      ...{ method: "POST", body, signal },
      headers: { ...headers, "content-type": "application/json" },
      lookup: checkedLookup(resolve, isListed(url, hosts)),
    });
    return await readReply(response);
  } catch (error) {
    const late = `The receiver did not answer within ${timeoutMs / 1000} s.`;
    return { status: null, problem: signal.aborted ? late : problemOf(error, url) };
  } finally {
    clearTimeout(timer);
    // This closes the connection, whatever the receiver still has to say.
    ended.abort();
  }
}
