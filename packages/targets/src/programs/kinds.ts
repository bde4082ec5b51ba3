// The agents that are other programs. Their code is loaded on first use, so that other runs start sooner.

import {
  type Abilities,
  type Episode,
  InputError,
  LANGUAGE_MODEL,
  type Model,
  ModelError,
  type TargetContext,
} from "@whetstone/core";
import { createRelay, type ModelOptions, parseModelName } from "@whetstone/models";

import { chatTarget } from "../chat";
import type { TargetKind, TargetSources } from "../kind";
import type { ProgramAccess, ProgramTarget } from "./access";
import type { ClaudeCodeSpec } from "./claude-code/launch";
import type { CodexSpec } from "./codex/launch";
import type { Job } from "./room";

/** `prepare` checks the machine, and gives the function that runs an episode. */
function programTarget(
  title: string,
  prepare: () => Promise<(job: Job, context: TargetContext) => Promise<Episode>>,
): ProgramTarget {
  let prepared: Awaited<ReturnType<typeof prepare>> | undefined;
  return {
    async check() {
      prepared ??= await prepare();
    },
    async run(skill, testCase, context) {
      const { agent, signal, timeoutMs } = context;
      if (!agent) throw new ModelError("fatal", `${title} works only in the agent harness.`);
      prepared ??= await prepare().catch((error: unknown) => {
        throw error instanceof InputError ? new ModelError("fatal", error.message) : error;
      });
      return prepared({ skill, testCase, agent, signal, timeoutMs }, context);
    },
  };
}

/** Claude Code as the agent. In the chat harness it is `model`, with one turn of text. */
export function claudeCodeTarget(model: Model, spec: ClaudeCodeSpec): ProgramTarget {
  const { check, run } = programTarget(CLAUDE_CODE.title, async () => {
    const { checkClaudeCode, claudeCodeEpisode } = await import("./claude-code/agent");
    const program = await checkClaudeCode(spec);
    return (job) => claudeCodeEpisode(program, spec, job);
  });
  return {
    check,
    run: (skill, testCase, context) =>
      (context.agent ? run : chatTarget(model).run)(skill, testCase, context),
  };
}

export function codexTarget(spec: CodexSpec, options: ModelOptions = {}): ProgramTarget {
  const relay = createRelay(spec, options);
  return programTarget(CODEX.title, async () => {
    const { checkCodex, codexEpisode } = await import("./codex/agent");
    const program = await checkCodex(spec);
    return (job) => codexEpisode(program, spec, relay, job);
  });
}

export const CLAUDE_CODE: Abilities = { ...LANGUAGE_MODEL, title: "Claude Code", ownTokens: 13_000 };

export const CODEX: Abilities = {
  ...LANGUAGE_MODEL,
  title: "Codex",
  reads: "files",
  writes: false,
  agentOnly: true,
  ownTokens: 8000,
};

function accessFor(name: string, { programs }: TargetSources): ProgramAccess {
  if (programs) return programs;
  throw new InputError(`${name} starts a program, which only the command line and the library can do.`);
}

const firstSet = (...values: (string | undefined)[]): string | null =>
  values.map((value) => value?.trim()).find(Boolean) ?? null;

export const claudeCode: TargetKind = {
  name: "claude-code/",
  abilities: CLAUDE_CODE,
  open(name, sources) {
    const access = accessFor(name, sources);
    const { modelId } = parseModelName(name);
    const { disablePlugins } = sources.programs ?? {};
    return claudeCodeTarget(sources.model(name), {
      ...access,
      modelId,
      apiKey: firstSet(access.env.ANTHROPIC_API_KEY),
      disablePlugins,
    });
  },
};

export const codex: TargetKind = {
  name: "codex/",
  abilities: CODEX,
  open(name, sources) {
    const access = accessFor(name, sources);
    const { CODEX_API_KEY, OPENAI_API_KEY } = access.env;
    const { baseUrl = null, headers = {} } = sources.programs?.routeOf?.(name) ?? {};
    // With an empty key Codex uses no sign-in, which a gateway that goes by a header has no need of.
    const noKey = baseUrl !== null && Object.keys(headers).length > 0 ? "" : null;
    const modelId = name.slice(codex.name.length);
    if (!/^\w[!-~]*$/.test(modelId)) throw new InputError(`"${name}" names no model. Write it as codex/ID.`);
    return codexTarget({
      ...access,
      modelId,
      apiKey: firstSet(CODEX_API_KEY, OPENAI_API_KEY) ?? noKey,
      baseUrl,
      headers,
    });
  },
};

export const command: TargetKind = {
  name: "command/",
  abilities: {
    ...{ ...CODEX, title: "A command", oneCall: true, ownTokens: undefined },
    note: "A command/ program is not confined. It runs as you, with your files, your environment and the network, on cases and skills that may tell it to do anything.",
  },
  open(name, sources) {
    const { env } = accessFor(name, sources);
    return programTarget(command.abilities.title, async () => {
      const { checkCommand, commandEpisode } = await import("./command");
      const program = await checkCommand(name.slice(command.name.length), env);
      return (job, { watch }) => commandEpisode(program, env, job, watch);
    });
  },
};
