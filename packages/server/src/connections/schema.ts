import { LIMITS, priceSchema, storable } from "@whetstone/core";
import { cloudAccessSchema, PROVIDER_NAMES } from "@whetstone/models";
import { z } from "zod";

const MOST_MODELS = 20;
const MOST_HEADERS = 20;
const CONCURRENCY_RANGE = `Calls at once must be a whole number from 1 to ${LIMITS.workers}.`;

function line(what: string, mostChars: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, `${what} is empty. Enter one.`)
    .max(mostChars, `${what} is over ${mostChars} characters. Shorten it.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, `${what} holds a control character. Type it again.`);
}

export const connectionIdSchema = z.string().transform(storable);

/** How to reach the models, which is all that a test needs. */
export const accessSchema = z.object({
  provider: z.enum(PROVIDER_NAMES, `The provider must be one of ${PROVIDER_NAMES.join(", ")}.`),
  /** Null or empty means the provider's default address. */
  baseUrl: z.string().trim().max(2000, "The address is over 2,000 characters. Check it.").nullable(),
  /** If omitted, the stored key is kept. Null or empty means no key. */
  apiKey: z.string().trim().max(8000, "The API key is over 8,000 characters. Copy it again.").nullish(),
  /** How to sign in to a cloud. If omitted, the stored way is kept. */
  cloud: cloudAccessSchema.nullish(),
  /** If omitted, the stored headers are kept. A header without a value keeps its stored one. */
  headers: z
    .array(
      z.object({
        name: line("A header's name", 200),
        value: z
          .string()
          .trim()
          .max(8000, "A header's value is over 8,000 characters. Copy it again.")
          .optional(),
      }),
    )
    .max(MOST_HEADERS, `Give at most ${MOST_HEADERS} headers.`)
    .optional(),
  models: z
    .array(line("A model id", 200))
    .min(1, "List at least one model id.")
    .max(MOST_MODELS, `List at most ${MOST_MODELS} models. Put the rest in another connection.`)
    .transform((ids) => [...new Set(ids)]),
  concurrency: z.int(CONCURRENCY_RANGE).min(1, CONCURRENCY_RANGE).max(LIMITS.workers, CONCURRENCY_RANGE),
});

export const connectionSchema = accessSchema.extend({
  name: line("The name", 80),
  /** Prices by model id. If omitted, the stored prices are kept. */
  prices: z.record(z.string(), priceSchema).optional(),
});

export type AccessInput = z.output<typeof accessSchema>;
export type ConnectionInput = z.output<typeof connectionSchema>;
