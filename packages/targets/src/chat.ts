import { episodeOf, LANGUAGE_MODEL, type Model, type Target } from "@whetstone/core";

import type { TargetKind } from "./kind";

/**
 * A language model. In the chat harness it has one turn of text, which on a trigger set is a probe that offers the
 * `Skill` tool. In the agent harness it drives our own agent.
 */
export function chatTarget(model: Model): Target {
  return {
    async run(skill, testCase, { prompt, signal, watch, agent }) {
      if (!agent) return episodeOf(await model.complete(prompt, signal, watch));
      // A chat run starts sooner without the tools.
      const { agentEpisode } = await import("./agent/agent");
      return agentEpisode({ model, skill, testCase, agent, signal });
    },
  };
}

export const chat: TargetKind = {
  name: "",
  abilities: LANGUAGE_MODEL,
  open: (name, sources) => chatTarget(sources.model(name)),
};
