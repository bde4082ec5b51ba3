import { z } from "zod";

import { parseJson } from "../json";

const count = z.number().optional().catch(undefined);

export const resultSchema = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  num_turns: count,
  result: z.string().nullish(),
  errors: z.array(z.string()).nullish(),
  stop_reason: z.string().nullish(),
  api_error_status: count,
  structured_output: z.unknown().optional(),
  usage: z
    .object({
      input_tokens: count,
      cache_creation_input_tokens: count,
      cache_read_input_tokens: count,
      output_tokens: count,
    })
    .nullish(),
});

const blockSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
});

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("system"), subtype: z.string(), skills: z.array(z.string()).optional() }),
  z.object({
    type: z.literal("assistant"),
    error: z.string().nullish(),
    message: z.object({ model: z.string().nullish(), content: z.array(blockSchema) }),
  }),
  resultSchema,
]);

export type Result = z.output<typeof resultSchema>;

export type Stream = {
  /** The skills that Claude Code found. */
  listed: string[];
  /** Another model answered than the one asked for. */
  fellBack: boolean;
  /** The model that was asked for refused, whether or not another one then answered. */
  refused: boolean;
  /** What the model wrote, without the messages that Claude Code made up for it. */
  blocks: z.output<typeof blockSchema>[];
  /** A message of the model's could not be read, so `blocks` may lack a call. */
  damaged: boolean;
  /** Claude Code's name for the error that ended the call. */
  errorName: string | null;
  result: Result | null;
};

/** Reads `--output-format stream-json`. Each version adds kinds of line, so unknown ones are passed over. */
export function readStream(stdout: string): Stream {
  const stream: Stream = {
    listed: [],
    fellBack: false,
    refused: false,
    blocks: [],
    damaged: false,
    errorName: null,
    result: null,
  };
  for (const line of stdout.split("\n")) {
    const event = eventSchema.safeParse(parseJson(line)).data;
    if (event === undefined) stream.damaged ||= /"type":\s*"assistant"/.test(line);
    else if (event.type === "result") {
      stream.result = event;
      stream.refused ||= event.stop_reason === "refusal";
    } else if (event.type === "system") {
      if (event.subtype === "init") stream.listed = event.skills ?? [];
      stream.refused ||= event.subtype === "model_refusal_fallback";
      stream.fellBack ||= /^model_(\w+_)?(?<!no_)fallback$/.test(event.subtype);
    } else {
      stream.errorName = event.error ?? null;
      if (event.message.model !== "<synthetic>") stream.blocks.push(...event.message.content);
    }
  }
  return stream;
}
