import { claudeCode } from "@whetstone/models";
import { z } from "zod";

import { mcpMessageSchema } from "./mocks";

const count = z.number().optional().catch(undefined);

const usageSchema = z.object({
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
});

export type Usage = z.output<typeof usageSchema>;

const resultText = z.union([
  z.string(),
  z
    .array(z.object({ type: z.string(), text: z.string().optional() }))
    .transform((parts) => parts.map(({ type, text }) => text ?? `(${type})`).join("\n")),
]);

const blockSchema = z.object({
  type: z.string(),
  text: z.string().default(""),
  id: z.string().default(""),
  name: z.string().default(""),
  input: z.unknown().optional(),
  tool_use_id: z.string().default(""),
  content: resultText.catch(""),
  is_error: z.boolean().catch(false),
});

export type Block = z.output<typeof blockSchema>;

const messageSchema = z.object({ model: z.string().nullish(), content: z.array(blockSchema).catch([]) });

/** The lines of `--output-format stream-json` that we act on. Each version adds others. */
export const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("system"),
    subtype: z.string(),
    skills: z.array(z.string()).catch([]),
    status: z.string().nullish().catch(null),
    error: z.string().nullish().catch(null),
    attempt: count,
    retry_delay_ms: count,
  }),
  z.object({
    type: z.literal("stream_event"),
    event: z.object({
      type: z.enum(["message_start", "message_delta", "message_stop"]),
      message: z.object({ usage: usageSchema.optional() }).optional(),
      usage: usageSchema.optional(),
    }),
  }),
  z.object({ type: z.literal("assistant"), error: z.string().nullish(), message: messageSchema }),
  z.object({ type: z.literal("user"), message: messageSchema }),
  z.object({ type: z.literal("control_response"), response: z.object({ error: z.string().optional() }) }),
  z.object({
    type: z.literal("control_request"),
    request_id: z.string(),
    request: z.object({
      callback_id: z.string().optional(),
      server_name: z.string().default(""),
      message: mcpMessageSchema.optional().catch(undefined),
    }),
  }),
  claudeCode.resultSchema,
]);

export type Event<Type extends string = string> = Extract<z.output<typeof eventSchema>, { type: Type }>;
