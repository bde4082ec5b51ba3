import type { Model, ModelReply, ModelRequest } from "@whetstone/core";
import { z } from "zod";
import { checkBaseUrl } from "./address";
import { type ModelOptions, modelOver, trafficOf } from "./create-model";
import { AttemptFailure, type Failure } from "./failure";
import { checkHeaders, type ExtraHeaders } from "./headers";
import { httpFailure } from "./http-failure";
import { inTurn } from "./in-turn";
import { parseJson } from "./json";
import { PROVIDERS } from "./providers";
import { secretsOf } from "./secrets";
import { tokenCount } from "./usage";
import { withinTime } from "./within-time";

/** Where Codex sends its requests when it is signed in with ChatGPT. */
const CHATGPT_URL = "https://chatgpt.com/backend-api/codex";
/** The account's plan is used up for hours, although the status is that of a passing rate limit. */
const USAGE_LIMIT = /usage limit|usage_limit_reached|usage_not_included/i;

/** One request that a program made to OpenAI's Responses API. */
export type Exchange = {
  headers: Record<string, string>;
  body: Record<string, unknown>;
  /** Is given the whole stream of a reply that finished. */
  answered(stream: string): void;
};

/** With no key, the program's own `Authorization` header is passed on. With no address, OpenAI's is used. */
export type RelaySpec = {
  modelId: string;
  apiKey: string | null;
  baseUrl: string | null;
  headers?: ExtraHeaders;
};

const count = z.number().optional().catch(undefined);
const errorSchema = z.object({ code: z.string().nullish(), message: z.string().catch("") });
const lastEventSchema = z.object({
  type: z.enum(["response.completed", "response.incomplete", "response.failed"]),
  response: z.object({
    error: errorSchema.nullish(),
    incomplete_details: z.object({ reason: z.string() }).nullish(),
    usage: z
      .object({
        input_tokens: count,
        output_tokens: count,
        input_tokens_details: z.object({ cached_tokens: count }).nullish(),
      })
      .nullish(),
  }),
});

/** A failure that comes inside a stream has a code, and no status. */
const STATUSES: Record<string, number> = {
  rate_limit_exceeded: 429,
  server_is_overloaded: 503,
  server_error: 500,
};

function readStream(stream: string): ModelReply {
  const last = stream
    .split("\n")
    .filter((line) => line.startsWith("data:") && /"response\.(completed|incomplete|failed)"/.test(line))
    .flatMap((line) => lastEventSchema.safeParse(parseJson(line.slice("data:".length))).data ?? [])
    .at(-1);
  if (!last) {
    const what = "did not finish its answer";
    throw new AttemptFailure({ kind: "transient", what, next: "Try again later.", lost: true });
  }
  const { error, incomplete_details: incomplete, usage } = last.response;
  if (last.type === "response.failed") {
    const status = STATUSES[error?.code ?? "server_error"] ?? 400;
    throw new AttemptFailure({ ...httpFailure(status, {}, JSON.stringify({ error })), lost: status === 500 });
  }
  const cacheReadTokens = tokenCount(usage?.input_tokens_details?.cached_tokens);
  return {
    text: "",
    truncated: last.type === "response.incomplete",
    ...(incomplete?.reason === "content_filter" && { refused: true }),
    inputTokens: tokenCount(usage?.input_tokens),
    outputTokens: tokenCount(usage?.output_tokens),
    ...(cacheReadTokens ? { cacheReadTokens } : {}),
  };
}

function withUsageLimit(failure: Failure): Failure {
  if (failure.status !== 429 || !USAGE_LIMIT.test(failure.reason ?? "")) return failure;
  const [what, next] = ["has reached its account's usage limit", "Wait until it resets, or give an API key."];
  return { kind: "fatal", what, reason: failure.reason, next, lost: false };
}

function forward(
  url: string,
  exchange: Exchange,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<ModelReply> {
  return withinTime(request.timeoutMs, signal, async (limit) => {
    try {
      const { post } = await import("./transport");
      const init = {
        headers: exchange.headers,
        body: JSON.stringify(exchange.body),
        signal: limit.signal,
      };
      const stream = await (await post(url, init)).text();
      const reply = readStream(stream);
      exchange.answered(stream);
      return reply;
    } catch (error) {
      if (!(error instanceof AttemptFailure)) throw error;
      const { failure } = error;
      const interruption = limit.interruption(failure.lost ?? true);
      if (interruption) throw interruption;
      if (failure.refused)
        return { text: "", truncated: false, refused: true, inputTokens: null, outputTokens: 0 };
      if (failure.tooLong)
        return { text: "", truncated: false, tooLong: true, inputTokens: 0, outputTokens: 0 };
      throw new AttemptFailure(withUsageLimit(failure));
    }
  });
}

/**
 * Makes a `Model` of a request that a program wrote, so that it is paced, retried and counted like any other. Of the
 * `ModelRequest`, only the limits are sent. The reply has the tokens and no text.
 */
export function createRelay(
  { modelId, apiKey, baseUrl, headers: extra = {} }: RelaySpec,
  options: ModelOptions = {},
): (exchange: Exchange) => Model {
  const address = baseUrl === null ? null : checkBaseUrl(baseUrl);
  checkHeaders(extra);
  const added = Object.fromEntries(new Headers(extra));
  const traffic = trafficOf("openai", modelId, options);
  const { label, defaultBaseUrl } = PROVIDERS.openai;
  const names =
    address === null
      ? { who: label, host: label }
      : { who: `The server at ${address}`, host: new URL(address).host };
  return ({ headers: own, body, answered }) => {
    const headers: Exchange["headers"] = {
      ...own,
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      ...added,
    };
    const secret = headers.authorization?.replace(/^Bearer /, "") ?? "";
    const isChatGpt = !apiKey && "chatgpt-account-id" in headers;
    const url = `${address ?? (isChatGpt ? CHATGPT_URL : defaultBaseUrl)}/responses`;
    const send = inTurn((request, signal) => {
      // A ChatGPT plan takes no limit on a reply, and is not paid for by the token.
      const limit =
        !isChatGpt && request.maxOutputTokens ? { max_output_tokens: request.maxOutputTokens } : {};
      return forward(url, { headers, body: { ...body, ...limit }, answered }, request, signal);
    }, traffic);
    return modelOver({ ...names, send, check: () => Promise.resolve() }, traffic, secretsOf(secret, extra));
  };
}
