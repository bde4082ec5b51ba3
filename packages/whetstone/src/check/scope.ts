import type { Config } from "../config/types";
import type { Functions } from "../options/plugin";
import type { RunFlags } from "../options/read";
import type { FoundSkill, Repository, Since } from "./repository";

/** All that a check knows before it plans. */
export type Scope = {
  /** The folder as it was given, which the paths in commands start with. */
  dir: string;
  repository: Repository;
  since: (Since & { ref: string; config: Config }) | null;
  config: Config;
  /** What each run is given, from the options and the configuration file. */
  flags: RunFlags;
  functions: Functions;
  /** Empty when no model was given. */
  targets: string[];
};

export function floorIn({ floors }: Config, name: string): number | null {
  return Object.hasOwn(floors.bySkill, name) ? (floors.bySkill[name] ?? null) : floors.all;
}

export const floorOf = ({ flags, config }: Scope, { name }: FoundSkill): number | null =>
  flags.failUnder ?? floorIn(config, name);

/** Whether whetstone.yaml asks more of the skill than it did at the merge base. */
export const isFloorRaised = ({ config, since }: Scope, { name }: FoundSkill): boolean =>
  since !== null && (floorIn(config, name) ?? 0) > (floorIn(since.config, name) ?? 0);

/** Whether the skill or one of its suites differs from the merge base. Without `--since`, every skill counts. */
export function isChanged({ since }: Scope, { path }: FoundSkill): boolean {
  const change = since?.changes.get(path);
  return !change || change.filesChanged || change.listingChanged || change.changedSuites.length > 0;
}
