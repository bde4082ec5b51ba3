import { z } from "zod";

import { parseJson } from "./json";

const messageSchema = z.looseObject({
  content: z.array(
    z.looseObject({}).transform((block) => ({ ...block, citations: block.citations ?? undefined })),
  ),
});

/** Anthropic's format lets a text's `citations` be null, as gateways send it. The SDK would reject the whole reply. */
export function withoutNullCitations(post: typeof fetch): typeof fetch {
  return async (input, init) => {
    const body = await (await post(input, init)).text();
    const message = body.includes('"citations"') && messageSchema.safeParse(parseJson(body)).data;
    return new Response(message ? JSON.stringify(message) : body);
  };
}
