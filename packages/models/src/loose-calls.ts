import { z } from "zod";

import { parseJson } from "./json";

const text = z.string().catch("");
const argumentsText = z
  .unknown()
  .optional()
  .transform((value) => (typeof value === "string" ? value : JSON.stringify(value ?? {})));

const callSchema = z.looseObject({
  id: text,
  function: z.looseObject({ name: text, arguments: argumentsText }).catch({ name: "", arguments: "" }),
});

const completionSchema = z.looseObject({
  choices: z.array(z.looseObject({ message: z.looseObject({ tool_calls: z.array(callSchema) }) })),
});

/**
 * Some servers give a call's arguments as an object, or leave out a part of the call. The SDK would reject the
 * whole reply, so each call is put in the standard form first.
 */
export function withStandardCalls(post: typeof fetch): typeof fetch {
  return async (input, init) => {
    const body = await (await post(input, init)).text();
    const completion = body.includes('"tool_calls"') && completionSchema.safeParse(parseJson(body)).data;
    return new Response(completion ? JSON.stringify(completion) : body);
  };
}
