import { InputError, type Model } from "@whetstone/core";
import { createModel, type ModelOptions, type ModelSpec } from "@whetstone/models";

import type { Settings } from "../settings";
import { providerIdOf } from "./programs";

/** The server makes every model here, so that nothing runs Claude Code while it is off. */
export function createServerModel(
  { claudeCode }: Settings,
  spec: ModelSpec,
  options: Pick<ModelOptions, "limiter" | "paces" | "retry"> = {},
): Required<Model> {
  if (spec.provider === "claude-code" && claudeCode === undefined) {
    throw new InputError(
      "Claude Code is turned off on this server. Its operator can turn it on by starting Whetstone with WHETSTONE_CLAUDE_CODE=1.",
    );
  }
  return createModel(
    { ...spec, modelId: providerIdOf(spec.provider, spec.modelId) },
    { ...options, claudeCode },
  );
}
