import { z } from "zod";

import { storable } from "../../text";
import { lenientJsonIn } from "./lenient-json";

/** A JSON Schema in which every key is required and no other is allowed, as the strictest providers demand. */
export function object(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

export const string = { type: "string" };

export const clean = z.string().transform((value) => storable(value).replace(/\r\n?/g, "\n"));
export const text = clean.nullish().transform((value) => value ?? "");

/** The last JSON value in a reply that has this shape. A model may quote an example before its answer. */
export function lastJson<Value>(reply: string, shape: z.ZodType<Value>): Value | undefined {
  return lenientJsonIn(reply)
    .map((value) => shape.safeParse(value).data)
    .findLast((value) => value !== undefined);
}

/** What a model's structured reply held, or why it cannot be used. */
export type ParsedReply<Value> = { kind: "read"; value: Value } | { kind: "unusable"; cause: string };
