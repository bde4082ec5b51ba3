import type { ModelRequest } from "@whetstone/core";

import type { Failure } from "./failure";

const TOOLS = /\btools?(?![ _]call)\b|tool_choice|function[ _]call/i;
const REFUSAL =
  /unsupported|not (\w+ )?(support|enabled|allowed|permitted)|n't support|requires --|no endpoints|unrecognized|unknown (field|param)/i;
/** How servers that validate with Pydantic point at a field. */
const TOOLS_FIELD = /^\{\s*"detail".{0,80}"loc":\s*\["body",\s*"tool(s|_choice)"/;

/** Makes a failure fatal when its cause is that tools were offered, as every other such request would fail too. */
export function asToolsFailure(failure: Failure, { skills, tools }: ModelRequest): Failure {
  if (!skills && !tools) return failure;
  const { status, reason = "" } = failure;
  // Some servers go on to quote the request, and a case's own words must not stop a run.
  const opening = reason.slice(0, 300).split(/[{[]/)[0] ?? "";
  const refused = (TOOLS.test(opening) && REFUSAL.test(opening)) || TOOLS_FIELD.test(reason);
  if (status === undefined || !refused) return failure;
  return {
    kind: "fatal",
    what: `does not take tools for this model (HTTP ${status})`,
    reason,
    next: tools
      ? "An agent needs them. Turn on the server's tool calling, use another model, or measure one turn of text with --harness chat."
      : "Measuring triggers needs them. Turn on the server's tool calling, or use another model.",
  };
}
