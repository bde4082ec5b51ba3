import { excerpt, InputError } from "@whetstone/core";
import { outboundFetch, UnreachableError } from "@whetstone/models";

import { ServerError } from "./server-error";

const KEY_VARIABLE = "WHETSTONE_API_KEY";
export const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
/** Time to send and to save the largest dataset. */
const UPLOAD_MS = 600_000;
const ANSWER_MS = 120_000;

export type Server = {
  /** With no final slash. */
  address: string;
  /** Sends the key, and follows no redirect. */
  fetch(url: string, init?: RequestInit): Promise<Response>;
  /** What to throw for an answer that is not a success, given its status and its message if it has one. */
  refusal(status: number | undefined, message: unknown): Error;
};

function addressOf(given: string): URL {
  const url = URL.canParse(given) ? new URL(given) : null;
  // The message does not quote the address, which may hold a password.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new InputError(
      "--server must be the dashboard's address and no more, such as http://127.0.0.1:3000.",
    );
  }
  return url;
}

function readKey(): string {
  const key = process.env[KEY_VARIABLE]?.trim() ?? "";
  // `fetch` would refuse any other character in an error that quotes the whole header.
  if (/^[\x21-\x7E]+$/.test(key)) return key;
  const fault = key === "" ? "is not set" : "holds a space or another character that no key has";
  throw new InputError(`${KEY_VARIABLE} ${fault}. Make your own key in Settings, under API keys.`);
}

export function openServer(given: string, warn: (message: string) => void): Server {
  const url = addressOf(given);
  const key = readKey();
  const address = url.origin + url.pathname.replace(/\/+$/, "");
  const hideKey = (text: string): string => excerpt(text.replaceAll(key, "[the key]"), 2000);
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname)) {
    warn(`${address} is not https, so the network can read the API key.`);
  }
  return {
    address,
    async fetch(target, init = {}) {
      const headers = new Headers(init.headers);
      headers.set("authorization", `Bearer ${key}`);
      const signal = AbortSignal.timeout(init.body instanceof FormData ? UPLOAD_MS : ANSWER_MS);
      const response = await outboundFetch(target, { ...init, headers, signal }).catch((error) => {
        if (error instanceof InputError) throw error;
        if (error instanceof UnreachableError) throw new ServerError(error.message);
        const cause = hideKey(typeof error.code === "string" ? error.code : String(error.message));
        throw new ServerError(`Cannot reach ${address} (${cause}). Check --server, and that it is running.`);
      });
      if (response.status < 300 || response.status >= 400) return response;
      await response.body?.cancel();
      const to = hideKey(response.headers.get("location") ?? "").replace(/\?.*/s, "") || "another address";
      throw new InputError(
        `${address} redirects to ${to}, and the key follows no redirect. Give --server the dashboard's own address.`,
      );
    },
    refusal(status, message) {
      if (typeof message !== "string") {
        const how = status === undefined ? "" : ` (HTTP ${status})`;
        return new ServerError(
          `${address} did not answer as Whetstone does${how}. Check --server, or try again.`,
        );
      }
      const isOurFault = status !== undefined && status >= 400 && status < 500;
      return new (isOurFault ? InputError : ServerError)(hideKey(message));
    },
  };
}
