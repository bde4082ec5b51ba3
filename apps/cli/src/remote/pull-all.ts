import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { groupBy, InputError } from "@whetstone/core";
import { folderNameFor, foldPath, LOCK_FILE, listPaths, SKILL_FILE } from "@whetstone/formats/package";
import type { Lock } from "@whetstone/library/input";
import type { Server } from "@whetstone/library/remote";

import type { PullAllResult } from "../json-types";
import { fetchLiveNames, fetchLiveVersion } from "./live-version";
import { type PullPlan, planPull } from "./pull-plan";

type Planned = Pick<PullAllResult, "failed" | "unmanaged"> & { plans: PullPlan[] };

const placeOf = (name: string): string => foldPath(folderNameFor(name));

/** Why a skill can have no folder among the others. Of skills whose folders would be one, the one that has it keeps it. */
function obstacleTo(name: string, sharing: readonly string[], lock: Lock | null): string | undefined {
  if (/^\.{0,2}$/.test(name.trim()))
    return "No address can hold its name. Add it to the dashboard under another.";
  if (lock?.get(folderNameFor(name))?.name === name) return undefined;
  const others = placeOf(name) === LOCK_FILE ? [LOCK_FILE] : sharing.filter((other) => other !== name);
  if (others.length === 0) return undefined;
  return `Its folder would be that of ${listPaths(others)}. Pull it by name, with another --dir.`;
}

/** The folders that hold a skill, and that no pull accounts for. */
function unmanagedIn(dir: string, plans: readonly PullPlan[]): string[] {
  const planned = new Set(plans.map(({ path }) => path));
  const folders = existsSync(`${dir}/.`) ? readdirSync(dir).map((name) => join(dir, name)) : [];
  return folders.filter((path) => !planned.has(path) && existsSync(join(path, SKILL_FILE))).sort();
}

/** Plans the removal of each pulled skill that the server no longer has, and then a pull of every live one. */
export async function planAll(server: Server, dir: string, lock: Lock | null): Promise<Planned> {
  const names = await fetchLiveNames(server);
  const sharing = groupBy(names, placeOf);
  const gone = [...(lock?.values() ?? [])].filter(({ name }) => !names.includes(name));
  const plans = gone.map(({ name }) => planPull(dir, name, null, lock));
  const failed: Planned["failed"] = [];
  for (const name of names) {
    try {
      const before = gone.find((record) => placeOf(record.name) === placeOf(name));
      const obstacle = before
        ? `Its folder still holds ${listPaths([before.name])}. Pull again, once that is removed.`
        : obstacleTo(name, sharing.get(placeOf(name)) ?? [], lock);
      if (obstacle) throw new InputError(obstacle);
      plans.push(planPull(dir, name, await fetchLiveVersion(server, name), lock));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failed.push({ name, error: error.message });
    }
  }
  return { plans, failed, unmanaged: unmanagedIn(dir, plans) };
}
