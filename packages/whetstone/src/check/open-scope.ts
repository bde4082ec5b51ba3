import { InputError } from "@whetstone/core";

import type { Config } from "../config/types";
import type { Teller } from "../events";
import { loadFunctions } from "../options/plugin";
import { targetsOf, writer } from "../plan/settings";
import { discover } from "./discover/discover";
import type { Asked } from "./options";
import type { Repository } from "./repository";
import type { Scope } from "./scope";
import { openSince } from "./since/since";

const NO_CONFIG: Config = { path: null, flags: {}, discovery: {}, floors: { all: null, bySkill: {} } };

async function sinceOf(repository: Repository, ref: string): Promise<Scope["since"]> {
  return { ...(await openSince(repository, ref, () => NO_CONFIG.discovery)), ref, config: NO_CONFIG };
}

/** Reads the repository, its settings and its merge base. The caller must close `since`. */
export async function openScope(
  { dir, since: ref, given }: Asked,
  tell: Pick<Teller, "warn">,
): Promise<Scope> {
  if (given.flags.server !== undefined) (await import("../remote/runner")).refuseLocalOptions(given);
  const config = NO_CONFIG;
  const functions = await loadFunctions(given, tell);
  const repository = await discover(dir, config.discovery);
  const since = ref === undefined ? null : await sinceOf(repository, ref);
  try {
    if (repository.skills.length + (since?.base.skills.length ?? 0) === 0)
      throw new InputError(
        `${repository.root} holds no SKILL.md to check. Give the folder that the skills are under.`,
      );
    const merged = given.flags;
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
