import { InputError, type Model } from "@whetstone/core";
import { createModel, type ModelOptions, type ModelSpec } from "@whetstone/models";

import type { Settings } from "../settings";
import { guardOwnCredentials } from "./cloud";
import { providerIdOf } from "./programs";

/** The server makes every model here, so that nothing uses Claude Code or its own cloud credentials while that is off. */
export function createServerModel(
  settings: Settings,
  spec: ModelSpec,
  options: Pick<ModelOptions, "limiter" | "paces" | "retry"> = {},
): Required<Model> {
  const { claudeCode } = settings;
  guardOwnCredentials(settings, spec);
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
