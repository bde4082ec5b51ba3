import type { Price } from "@whetstone/core";

import type { DiscoveryRules } from "../check/repository";
import type { RunFlags } from "../options/read";

/** What `whetstone.yaml` says. A pull request can edit that file, so it never holds an address, a key or a program. */
export type Config = {
  /** The file's absolute path. Null when there is none, and the rest is then empty. */
  path: string | null;
  /** The values for flags that were not given. */
  flags: Partial<RunFlags>;
  /** By model. It may name models that a run does not use. */
  prices: Readonly<Record<string, Price>>;
  /** Its paths start at the folder that is being checked. */
  discovery: DiscoveryRules;
  /** The lowest score that passes: for every task suite, and for those of a skill with this name. */
  floors: { all: number | null; bySkill: Readonly<Record<string, number>> };
};
