import { parseJson } from "./json";

export type ErrorBody = {
  message: string;
  /** Every machine-readable name that the body gives the error. */
  codes: string[];
  /** The HTTP status, where a gateway puts it in the body of a 200. */
  status: number | null;
  retryAfterMs: number | null;
};

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? { ...value } : {};
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
const isText = (value: unknown): value is string => typeof value === "string";

/** Reads the error shapes of the providers and of the common local servers. Null when it is none of them. */
export function readErrorBody(text: string): ErrorBody | null {
  const json = parseJson(text);
  // Google's OpenAI-compatible endpoint wraps its error in a list.
  const root = fieldsOf(Array.isArray(json) ? json[0] : json);
  const error = { ...root, ...(isText(root.error) ? {} : fieldsOf(root.error)) };
  const message = [error.message, root.Message, root.error, root.detail].find(isText);
  if (message === undefined) return null;

  const details = listOf(error.details);
  const quotas = details.flatMap((detail) => listOf(detail.violations)).map(({ quotaId }) => quotaId);
  const delay = details.map(({ retryDelay }) => retryDelay).find(isText);
  const delayMs = Number.parseFloat(delay ?? "") * 1000;
  return {
    message,
    codes: [error.code, error.type, error.status, ...details.map(({ reason }) => reason), ...quotas].filter(
      isText,
    ),
    status: typeof error.code === "number" && error.code >= 400 && error.code < 600 ? error.code : null,
    retryAfterMs: delayMs >= 0 ? delayMs : null,
  };
}
