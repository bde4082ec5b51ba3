import type { IncomingHttpHeaders } from "node:http";

import { readErrorBody } from "./error-body";
import type { Failure } from "./failure";

type Rule = Pick<Failure, "kind" | "what" | "next" | "refused" | "tooLong"> & {
  statuses?: number[];
  code?: RegExp;
  words?: RegExp;
};

const TOO_LONG: Rule = {
  kind: "rejected",
  what: "found the request too long",
  next: "Shorten the skill or the case, or lower the optimizer's prompt size.",
};

/**
 * The first rule whose status, code or words match decides. A status alone misleads: OpenAI reports no
 * credit as 429, Anthropic as 400, and Google a bad key as 400. Google's passing rate limit has the
 * same words as OpenAI's lack of credit, so that one goes by its code.
 */
const RULES: Rule[] = [
  {
    kind: "rejected",
    what: "blocked the request",
    next: "Check the case and the skill against the provider's content rules.",
    refused: true,
    code: /^(content_filter|content_policy_violation|data_inspection_failed)$/,
    words:
      /(input|prompt) was flagged|content (management|filtering) policy|violat\w+ our usage polic|content exists risk/i,
  },
  {
    ...TOO_LONG,
    tooLong: true,
    code: /^(context_length_exceeded|exceed_context_size_error)$/,
    words:
      /prompt is (too long|longer than)|maximum context length|exceeds? the (maximum number of tokens|(available )?context)|exceed context limit|input is too long|too many input tokens|input tokens exceeded|input token count is \d+ but/i,
  },
  // A limit of the account or of a proxy, and not of the model.
  { ...TOO_LONG, statuses: [413], words: /^request too large/i },
  {
    kind: "fatal",
    what: "has no credit or quota left for this key",
    next: "Add credit or raise the limit, then try again.",
    statuses: [402],
    code: /^(insufficient_quota|billing_\w+)$|PerDay/,
    words:
      /credit balance is too low|API usage limits|credits are depleted|spending cap|limit: 0\b|too many (tokens|requests) per day/i,
  },
  {
    kind: "fatal",
    what: "refused the key",
    next: "Check the API key.",
    statuses: [401],
    code: /^(invalid_api_key|authentication_error|API_KEY_INVALID)$/,
    words: /API key (not valid|expired)|(incorrect|invalid) API key/i,
  },
  {
    kind: "fatal",
    what: "denied access",
    next: "Check that the key's account may use this model.",
    statuses: [403, 407],
    code: /^FAILED_PRECONDITION$/,
    words: /organization has been disabled/i,
  },
  {
    kind: "fatal",
    what: "serves this model only through an inference profile",
    next: 'Use the profile\'s id, which is the model\'s with a prefix such as "us." or "global.".',
    words: /with on-demand throughput isn.t supported/i,
  },
  {
    kind: "fatal",
    what: "does not know the model or the path",
    next: "Check the model's id and the address, which for most servers ends in /v1.",
    statuses: [404, 405, 410],
    code: /^(model_not_found|model_decommissioned|invalid_model)$/,
    words:
      /^model (\S+ )?not (found|exist)|(invalid|unknown|not a valid) model\b|unexpected model name|model identifier is invalid/i,
  },
];

/** Some servers go on to quote the request, so only the start of a message is matched against the rules. */
const OPENING_CHARS = 500;

export function httpFailure(status: number, headers: IncomingHttpHeaders, text: string): Failure {
  const body = readErrorBody(text);
  const opening = body?.message.slice(0, OPENING_CHARS).split(/[{[]/)[0] ?? "";
  const matches = ({ statuses, code, words }: Rule): boolean | undefined =>
    statuses?.includes(status) || body?.codes.some((name) => code?.test(name)) || words?.test(opening);
  // Bedrock reports one of its passing limits as a 400, and names it in a header.
  const meant = /^ServiceQuotaExceeded/.test(String(headers["x-amzn-errortype"])) ? 429 : status;
  const { kind, what, next, refused, tooLong } = (status < 500 && RULES.find(matches)) || byStatus(meant);
  return {
    kind,
    what: `${what} (HTTP ${status})`,
    // A proxy's HTML error page says no more than its status.
    reason: body?.message ?? (text.trimStart().startsWith("<") ? "" : text),
    next,
    refused,
    tooLong,
    status: meant,
    retryAfterMs: retryAfterMs(headers) ?? body?.retryAfterMs ?? undefined,
  };
}

function byStatus(status: number): Rule {
  if (status < 400) {
    return { kind: "fatal", what: "sent a redirect, which is not followed", next: "Use the final address." };
  }
  if (status === 429) {
    return { kind: "transient", what: "is limiting the rate", next: "Wait, or lower the calls in flight." };
  }
  // Bedrock answers 424 when the model behind it failed.
  if (status === 408 || status === 424 || status >= 500)
    return { kind: "transient", what: "failed", next: "Try again later." };
  return { kind: "rejected", what: "refused the request", next: "Check that the model suits this request." };
}

function retryAfterMs(headers: IncomingHttpHeaders): number | null {
  const isNumber = (value: unknown): boolean => /^\d+(\.\d+)?$/.test(String(value));
  const { "retry-after-ms": ms, "retry-after": after = "" } = headers;
  if (isNumber(ms)) return Number(ms);
  if (isNumber(after)) return Number(after) * 1000;
  const date = after.endsWith("GMT") ? Date.parse(after) : Number.NaN;
  return Number.isNaN(date) ? null : Math.max(0, date - Date.now());
}
