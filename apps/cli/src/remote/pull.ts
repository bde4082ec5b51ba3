import { join } from "node:path";

import { InputError } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { folderNameFor, LOCK_FILE, listPaths } from "@whetstone/formats/package";
import { causeOf, type Lock, readLock } from "@whetstone/library/input";
import { openServer, type Server } from "@whetstone/library/remote";

import { EXIT } from "../exit";
import type { PullAllResult, PullResult } from "../json-types";
import { printJson, say, warn } from "../output";
import { fetchLiveVersion } from "./live-version";
import { planAll } from "./pull-all";
import { reportDifferences } from "./pull-check";
import { type PullPlan, planPull, recordOf, refuseLoss } from "./pull-plan";
import { removeSkill, writeLock, writeSkill } from "./pull-write";

type PullFlags = { server: string; dir: string; force?: true; all?: true; check?: true };

/** False, with the cause said, when the disk refuses. */
function writing(path: string, write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    say(`error: Cannot write ${path}: ${causeOf(error)}.`);
    process.exitCode = EXIT.failed;
    return false;
  }
}

/** Carries out the plans, and records in the lock file those that were carried out. Null if any could not be. */
function carryOut(
  plans: readonly PullPlan[],
  lock: Lock | null,
  { dir, force }: PullFlags,
): PullResult[] | null {
  if (!force) refuseLoss(plans);
  // These empty handlers keep a signal from ending the process halfway through swapping the folders.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  const results: PullResult[] = [];
  const isWhole = plans.every((plan) =>
    writing(plan.path, () => {
      const { name, live } = plan;
      if (live) {
        results.push(writeSkill(plan, live, lock !== null));
        lock?.set(folderNameFor(name), recordOf(name, live));
      } else {
        removeSkill(plan);
        lock?.delete(folderNameFor(name));
      }
    }),
  );
  const isRecorded = lock === null || writing(join(dir, LOCK_FILE), () => writeLock(dir, lock));
  return isWhole && isRecorded ? results : null;
}

async function pullOne(server: Server, name: string, flags: PullFlags): Promise<void> {
  if (/^\.{0,2}$/.test(name.trim())) throw new InputError("Give the name of a skill, as it is under Skills.");
  const lock = readLock(flags.dir);
  const plans = [planPull(flags.dir, name, await fetchLiveVersion(server, name), lock)];
  if (flags.check) return reportDifferences(plans, { failed: [], unmanaged: [] });
  const [result] = carryOut(plans, lock, flags) ?? [];
  if (result) printJson(result);
}

async function pullAll(server: Server, flags: PullFlags): Promise<void> {
  const lock = readLock(flags.dir);
  const { plans, failed, unmanaged } = await planAll(server, flags.dir, lock);
  say(...failed.map(({ name, error }) => `error: Cannot pull ${listPaths([name])}. ${error}`));
  if (unmanaged.length > 0) warn(`Left alone, as the dashboard has no such skill: ${listPaths(unmanaged)}.`);
  if (flags.check) return reportDifferences(plans, { failed, unmanaged });
  const skills = carryOut(plans, lock ?? new Map(), flags);
  if (!skills) return;
  const path = join(flags.dir, LOCK_FILE);
  const updated = skills.filter((skill) => skill.updated).length;
  say(
    `${flags.dir} has ${counted(skills.length, "live skill")} (${updated} updated). Commit ${path} with them.`,
  );
  if (failed.length > 0) process.exitCode = EXIT.failed;
  const removed = plans.flatMap(({ name, live }) => (live ? [] : name));
  printJson({ lock: path, skills, removed, failed, unmanaged } satisfies PullAllResult);
}

/** The `pull` command. */
export async function pull(name: string | undefined, flags: PullFlags): Promise<void> {
  const { all, check, force } = flags;
  if (name !== undefined && all)
    throw new InputError("--all takes every skill. Leave out the name, or leave out --all.");
  if (name === undefined && !all && !check)
    throw new InputError("Give the name of a skill, or --all for every one.");
  if (check && force) throw new InputError("--check writes nothing, so --force cannot apply. Leave one out.");
  const server = openServer(flags.server, warn);
  return name === undefined ? pullAll(server, flags) : pullOne(server, name, flags);
}
