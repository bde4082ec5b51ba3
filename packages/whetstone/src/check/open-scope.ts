import { InputError } from "@whetstone/core";

import { withConfig } from "../config/merge";
import { configAt, NO_CONFIG, readConfig } from "../config/read";
import type { Teller } from "../events";
import { loadFunctions } from "../options/plugin";
import { targetsOf, writer } from "../plan/settings";
import { discover } from "./discover/discover";
import type { Asked } from "./options";
import type { Repository } from "./repository";
import type { Scope } from "./scope";
import { openSince } from "./since/since";

async function sinceOf(repository: Repository, ref: string, warn: Teller["warn"]): Promise<Scope["since"]> {
  let config = NO_CONFIG;
  const since = await openSince(repository, ref, (baseRoot) => {
    config = configAt(baseRoot, warn);
    return config.discovery;
  });
  return { ...since, ref, config };
}

/** Reads the repository, its settings and its merge base. The caller must close `since`. */
export async function openScope(
  { dir, since: ref, given }: Asked,
  tell: Pick<Teller, "warn" | "say">,
): Promise<Scope> {
  if (given.flags.server !== undefined) (await import("../remote/runner")).refuseLocalOptions(given);
  const config = readConfig(dir);
  const functions = await loadFunctions(given, tell);
  const repository = await discover(dir, config.discovery);
  const since = ref === undefined ? null : await sinceOf(repository, ref, tell.warn);
  try {
    if (repository.skills.length + (since?.base.skills.length ?? 0) === 0)
      throw new InputError(
        `${repository.root} holds no SKILL.md to check. Give the folder that the skills are under.`,
      );
    const merged = withConfig(
      given.flags,
      config,
      { command: "check", functions, base: since?.config },
      tell.say,
    );
    // Only some suites need the judge, and a price may be given for it all the same.
    const flags = { ...merged, judgeModel: merged.judgeModel ?? writer(merged) ?? undefined };
    const hasModel = (functions.target ?? flags.model ?? flags.models) !== undefined;
    return {
      dir,
      repository,
      since,
      config,
      flags,
      functions,
      targets: hasModel ? targetsOf(flags, functions) : [],
    };
  } catch (error) {
    await since?.close();
    throw error;
  }
}
