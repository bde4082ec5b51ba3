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
import { checkRoutes, type Route, type RouteFlags, routeOf } from "./routes";
import { openRunSandbox } from "./sandbox";
import { graderName, OPTIMIZER_FUNCTION } from "./settings";

type Flags = RouteFlags & Pick<RunFlags, "disablePlugin" | "mount" | "evalSet" | "skillPath">;

function checkName(name: string): void {
  if (name.startsWith("builtin/")) {
    throw new InputError(
      `"${name}" is not a built-in model. Choose ${BUILT_IN_TARGETS.map((target) => target.name).join(" or ")}.`,
    );
  }
  parseModelName(name);
}

function openModel(name: string, { baseUrl, headers }: Route, { disablePlugin }: Flags, paces: Paces): Model {
  const { provider, modelId } = parseModelName(name);
  const { keyVariable, needsKey, needsBaseUrl } = PROVIDERS[provider];
  const apiKey = (keyVariable && process.env[keyVariable]?.trim()) || null;
  // A gateway may know its caller by a header alone.
  const hasOtherProof = baseUrl !== null && Object.keys(headers).length > 0;
  if (needsKey && apiKey === null && !hasOtherProof)
    throw new InputError(`${name} needs a key. Set ${keyVariable}.`);
  if (needsBaseUrl && baseUrl === null) {
    throw new InputError(
      `${name} needs its server's address. Add it, as in --base-url http://127.0.0.1:11434/v1.`,
    );
  }
  return createModel(
    { provider, modelId, apiKey, baseUrl, headers, cloud: { signIn: "machine" } },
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

/**
 * Opens the language models among these roles. A provider's key variable is read only for a model of that provider.
 * An address or a header may also be for one of the `idle` models.
 */
export async function openModels(
  config: Pick<RunConfig, "targets" | "optimizer" | "judge">,
  flags: Flags,
  idle: readonly string[] = [],
): Promise<Map<string, Model>> {
  const names = modelsOf(config).filter(isModelName);
  const optionOf = (name: string): string =>
    config.targets.includes(name) ? "target" : name === config.optimizer ? "optimizer" : "judgeModel";
  for (const name of names) await blaming(optionOf(name), () => checkName(name));
  checkRoutes(modelsOf(config), idle, flags);
  // Each server has its own rate limit.
  const pacesAt = new Map<string | null, Paces>();
  const models = new Map<string, Model>();
  for (const name of names) {
    const route = routeOf(name, flags);
    const paces = pacesAt.get(route.baseUrl) ?? new Paces();
    pacesAt.set(route.baseUrl, paces);
    models.set(name, await blaming(optionOf(name), () => openModel(name, route, flags, paces)));
  }
  if (flags.disablePlugin?.some((plugin) => plugin.trim() === "")) {
    throw new InputError("--disable-plugin needs a plugin's name, such as tools@my-marketplace.");
  }
  await Promise.all([...models.values()].map((model) => model.check?.()));
  return models;
}

/** A script may name a judge or an optimizer, with its address, that today's run does not need. */
function namedByHand(flags: RunFlags): string[] {
  const roles = ["model", "judgeModel", "improverModel"] as const;
  return roles.flatMap((role) => (flags.fromFile?.names.includes(role) ? [] : (flags[role] ?? [])));
}

/** Opens a run's targets, models and graders. Runs that are given the same `opened` models keep to one rate limit. */
export async function openCallees(
  config: RunConfig,
  flags: RunFlags,
  functions: Plugin,
  opened?: ReadonlyMap<string, Model>,
): Promise<Callees> {
  const models = new Map(opened ?? (await openModels(config, flags, namedByHand(flags))));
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
      routeOf: (name: string) => routeOf(name, flags),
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
