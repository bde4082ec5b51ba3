import { z } from "zod";

import type { ModelReply, ModelRequest } from "../../model";

const error = "A price must be from 0 to 10,000 US dollars for a million tokens.";
const rate = z.number(error).min(0, error).max(10_000, error);

/** A price as a person gives it, in US dollars for a million tokens. */
export const priceSchema = z.object({
  input: rate,
  output: rate,
  /** The price of input that is read from the provider's cache. The default is the ordinary input price. */
  cacheRead: rate.optional(),
  /** The price of input that is written to the cache. The default is 25% above the input price, as at Anthropic. */
  cacheWrite: rate.optional(),
});

/** A price as a run keeps it. Only a built-in one has more than its rates. */
export const runPriceSchema = priceSchema.extend({
  /** In rising order. A call with more input tokens than `above` pays that tier's rates for all its tokens. */
  tiers: z.array(priceSchema.extend({ above: z.number() })).optional(),
  builtIn: z
    .object({
      /** The day of the price list, such as 2026-10-15. */
      date: z.string(),
      /** Which of the model's prices this is, such as "at the day's highest rate". */
      note: z.string().optional(),
      /** The model may have a higher price where this run reaches it, so no spending limit can rely on this one. */
      mayCostMore: z.literal(true).optional(),
    })
    .optional(),
});

export type Rates = z.infer<typeof priceSchema>;
export type Price = z.infer<typeof runPriceSchema>;

/** The rates of a call with this many input tokens. */
export const ratesAt = (price: Price, inputTokens: number): Rates =>
  price.tiers?.findLast(({ above }) => inputTokens > above) ?? price;

export const FREE: Price = { input: 0, output: 0 };

/** About how many bytes of ordinary text make a token. */
export const BYTES_A_TOKEN = 4;

const MILLION = 1_000_000;
/** The tokens that a provider adds to a prompt: the markup of turns, a tool's definition and instructions about tools. */
const OVERHEAD_TOKENS = 1000;

const writeRate = ({ input, cacheWrite = input * 1.25 }: Rates): number => cacheWrite;

/** Null when the price or the provider's count of tokens is not known. */
export function costOf(price: Price | undefined, reply: ModelReply): number | null {
  if (price === undefined) return null;
  if (price.input + price.output === 0) return 0;
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = reply;
  if (inputTokens === null || outputTokens === null) return null;
  const plain = Math.max(0, inputTokens - cacheReadTokens - cacheWriteTokens);
  const rates = ratesAt(price, inputTokens);
  const cached = cacheReadTokens * (rates.cacheRead ?? rates.input) + cacheWriteTokens * writeRate(rates);
  return (plain * rates.input + cached + outputTokens * rates.output) / MILLION;
}

export function promptBytes({
  system,
  messages,
  replySchema,
  tools,
}: Omit<ModelRequest, "timeoutMs">): number {
  const said = messages.map((message) => (tools ? JSON.stringify(message) : message.content));
  const texts = [system, ...said, JSON.stringify(replySchema ?? tools ?? "")];
  return texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
}

/** Ordinary text has about four bytes to a token, so this many leaves a wide margin. */
const MOST_BYTES_A_TOKEN = 8;

/** The least that a call can be expected to cost: its prompt at the lowest rate, and a reply of one token. */
export function leastCostOf(price: Price, bytes: number): number {
  const inputRate = Math.min(price.input, price.cacheRead ?? price.input);
  return ((bytes / MOST_BYTES_A_TOKEN) * inputRate + price.output) / MILLION;
}

/** The most that a call can cost. No tokenizer produces more than one token per byte. */
export function mostCostOf(price: Price, bytes: number, outputTokens: number): number {
  const inputTokens = bytes + OVERHEAD_TOKENS;
  const rates = ratesAt(price, inputTokens);
  const inputRate = Math.max(rates.input, writeRate(rates), rates.cacheRead ?? 0);
  return (inputTokens * inputRate + outputTokens * rates.output) / MILLION;
}
