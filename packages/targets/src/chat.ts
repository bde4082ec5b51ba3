import { episodeOf, LANGUAGE_MODEL, type Model, type Target } from "@whetstone/core";

import type { TargetKind } from "./kind";

/** One turn of text with a language model. On a trigger set that turn is a probe, which offers the `Skill` tool. */
export function chatTarget(model: Model): Target {
  return {
    run: async (_skill, _testCase, { prompt, signal, watch }) =>
      episodeOf(await model.complete(prompt, signal, watch)),
  };
}

export const chat: TargetKind = {
  name: "",
  abilities: LANGUAGE_MODEL,
  open: (name, sources) => chatTarget(sources.model(name)),
};
