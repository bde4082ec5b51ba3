import type { JsonResponse } from "../json-server";

/** What the model is to say. It always reasons first, in `REASONING`, which it signs with `SIGNATURE`. */
export type Answer = {
  text: string;
  ending: "normal" | "limit" | "filter";
  calls: { id: string; name: string; input: Record<string, unknown> }[];
};

export const REASONING = "Let me see.";
export const SIGNATURE = "c2lnbmVk";

/** Each reply reports these, in its vendor's own way. `input` includes the cached tokens, and `output` the reasoning. */
export const TOKENS = { input: 100, cacheRead: 60, cacheWrite: 30, output: 7, reasoning: 4 };

/** What a request asked for, read from where the vendor's types say that it is. */
export type Asked = {
  system: string | undefined;
  /** The texts of the user's turns. */
  said: string[];
  tools: string[];
  mustCallTool: boolean;
  /** Signatures, or the reasoning itself where a format has none. */
  reasoning: string[];
  results: string[];
  /** The keys that the reply's JSON must have. */
  required: unknown;
  limit: number | null | undefined;
  effort: unknown;
  cacheMarks: number;
};

export type Trouble = "rateLimit" | "overloaded" | "tooLong" | "badKey" | "unknownModel";

/** One wire format. `reply` and `read` are written against the vendor's types. */
export type Format<Request> = {
  read(body: Request): Asked;
  reply(answer: Answer): unknown;
  errors: Record<Trouble, JsonResponse>;
};

export const requiredBy = (schema: unknown): unknown =>
  (schema as { required?: unknown } | undefined)?.required;

export const timesIn = (body: unknown, key: string): number =>
  JSON.stringify(body).split(`"${key}":`).length - 1;
