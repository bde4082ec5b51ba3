import { z } from "zod";

import type { Episode } from "./episode";
import type { Step, ToolStep } from "./work";

const speaker = z.enum(["user", "assistant"]);

/** A user's own agent may give any JSON as its transcript. Entries in our form are read, and so are plain chat messages. */
const stepSchema: z.ZodType<Step> = z.union([
  z.object({ kind: speaker, text: z.string() }),
  z.object({
    kind: z.literal("tool"),
    name: z.string(),
    input: z.unknown().default({}),
    result: z.string().default(""),
    failed: z.boolean().default(false),
  }),
  z
    .object({ role: speaker, content: z.string() })
    .transform(({ role, content }) => ({ kind: role, text: content })),
]);

export function stepsOf({ transcript = [] }: Pick<Episode, "transcript">): Step[] {
  return transcript.flatMap((entry) => stepSchema.safeParse(entry).data ?? []);
}

export const toolCallsOf = (episode: Pick<Episode, "transcript">): ToolStep[] =>
  stepsOf(episode).filter((step) => step.kind === "tool");

/** A call's arguments as one line of JSON, which is what a check's pattern is matched against. */
export const inputText = ({ input }: ToolStep): string =>
  typeof input === "string" ? input : JSON.stringify(input);
