// What is the same about Claude Code whether it answers once or works as an agent.

import type { ModelError } from "@whetstone/core";

import { type Failure, toModelError } from "../failure";
import { resultFailure } from "./failures";
import type { Result } from "./stream";

export { allowedVariables } from "./environment";
export { SIGN_IN } from "./failures";
export { isolatedSettings, savedSession } from "./invocation";
export { resultSchema } from "./stream";

/** Why a result is an error. `errorName` is Claude Code's own name for it. The message may repeat a key. */
export function failureOf(
  result: Result,
  errorName: string | null,
): Pick<Failure, "refused" | "tooLong" | "lost"> & { error: ModelError } {
  const failure = resultFailure(result, { errorName, blocks: [] });
  return { ...failure, error: toModelError({ ...failure, status: undefined }, "Claude Code", []) };
}
