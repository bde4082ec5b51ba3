import { dirname, resolve } from "node:path";
import {
  InputError,
  type Model,
  modelsOf,
  OptionError,
  type Ports,
  type RunConfig,
  targetAbilities,
} from "@whetstone/core";
import { createModel, Paces, PROVIDERS, parseModelName } from "@whetstone/models";
import {
  BUILT_IN_TARGETS,
  functionGrader,
  functionOptimizer,
  isModelName,
  kindOfTarget,
} from "@whetstone/targets";

import type { RunFlags } from "../options/read";
import type { Plugin } from "../options/types";
import { blaming } from "../options/wording";
import { openRunSandbox } from "./sandbox";
import { graderName, OPTIMIZER_FUNCTION } from "./settings";

type Flags = Pick<RunFlags, "baseUrl" | "disablePlugin" | "mount" | "evalSet" | "skillPath">;

function openModel(name: string, { baseUrl, disablePlugin }: Flags, paces: Paces): Model {
  if (name.startsWith("builtin/")) {
    throw new InputError(
      `"${name}" is not a built-in model. Choose ${BUILT_IN_TARGETS.map((target) => target.name).join(" or ")}.`,
    );
  }
  const { provider, modelId } = parseModelName(name);
  const { keyVariable, needsKey, needsBaseUrl } = PROVIDERS[provider];
  const apiKey = (keyVariable && process.env[keyVariable]?.trim()) || null;
  if (needsKey && apiKey === null) throw new InputError(`${name} needs a key. Set ${keyVariable}.`);
  if (needsBaseUrl && baseUrl === undefined) {
    throw new InputError(
      `${name} needs its server's address. Add it, as in --base-url http://127.0.0.1:11434/v1.`,
    );
  }
  return createModel(
    {
      provider,
      modelId,
      apiKey,
      cloud: { signIn: "machine" },
      baseUrl: needsBaseUrl ? (baseUrl ?? null) : null,
    },
    { paces, claudeCode: { env: process.env, disablePlugins: disablePlugin } },
  );
}

/** Where a run's expected answers may lie. People keep them beside the dataset and in the skill's folder. */
const answersIn = ({ evalSet, skillPath }: Flags): string[] => [
  ...(evalSet ? [evalSet, dirname(evalSet)] : []),
  ...(skillPath ? [skillPath] : []),
];

/** The targets, models and graders that a run calls, by name. */
export type Callees = Pick<Ports, "targets" | "models" | "graders" | "sandbox" | "runCode">;

/** Opens the language models among these roles. A provider's key variable is read only for a model of that provider. */
export async function openModels(
  config: Pick<RunConfig, "targets" | "optimizer" | "judge">,
  flags: Flags,
): Promise<Map<string, Model>> {
  const paces = new Paces();
  const models = new Map<string, Model>();
  const names = modelsOf(config).filter(isModelName);
  for (const name of names) {
    const option = config.targets.includes(name)
      ? "target"
      : name === config.optimizer
        ? "optimizer"
        : "judgeModel";
    models.set(name, await blaming(option, () => openModel(name, flags, paces)));
  }
  // Someone who gives an address expects their prompts to go there, and not to a vendor.
  if (flags.baseUrl !== undefined && !names.some((name) => parseModelName(name).provider === "compatible")) {
    throw new InputError("--base-url is only for compatible/ models. Name one, or leave it out.");
  }
  if (flags.disablePlugin?.some((plugin) => plugin.trim() === "")) {
    throw new InputError("--disable-plugin needs a plugin's name, such as tools@my-marketplace.");
  }
  await Promise.all([...models.values()].map((model) => model.check?.()));
  return models;
}

/** Opens a run's targets, models and graders. Runs that are given the same `opened` models keep to one rate limit. */
export async function openCallees(
  config: RunConfig,
  flags: Flags,
  functions: Plugin,
  opened?: ReadonlyMap<string, Model>,
): Promise<Callees> {
  const models = new Map(opened ?? (await openModels(config, flags)));
  const { target, optimizer, graders = [] } = functions;
  const lacking = (option: string): never => {
    throw new OptionError(
      option,
      `The run needs your ${option} function. Give it, or the --plugin that exports it.`,
    );
  };
  if (config.optimizer === OPTIMIZER_FUNCTION)
    models.set(OPTIMIZER_FUNCTION, functionOptimizer(optimizer ?? lacking("optimizer")));
  const sources = {
    model: (name: string) => models.get(name) ?? lacking("target"),
    userFunction: () => target ?? lacking("target"),
    programs: {
      env: process.env,
      mounts: flags.mount?.map((folder) => resolve(folder)),
      hidden: answersIn(flags),
      disablePlugins: flags.disablePlugin,
    },
  };
  const targets = new Map(config.targets.map((name) => [name, kindOfTarget(name).open(name, sources)]));
  const program = targetAbilities(config).find(({ agentOnly }) => agentOnly);
  if (config.harness === "agent") await Promise.all([...targets.values()].map((each) => each.check?.()));
  else if (program) {
    const next =
      config.kind === "trigger" ? "Measure triggers with another model." : "Leave out --harness chat.";
    throw new InputError(`${program.title} works only as an agent, on task cases. ${next}`);
  }
  return {
    ...(await openRunSandbox(config, flags)),
    models,
    targets,
    graders: new Map(graders.map((grade, index) => [graderName(index), functionGrader(grade, index)])),
  };
}
