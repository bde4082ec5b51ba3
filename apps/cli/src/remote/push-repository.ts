import { InputError } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { listPaths } from "@whetstone/formats/package";
import { ServerError } from "@whetstone/library";
import {
  clientOf,
  dashboardOf,
  openRepository,
  type Server,
  type SkillToPush,
  toForm,
} from "@whetstone/library/remote";

import { EXIT } from "../exit";
import type { RepositoryPushResult } from "../json-types";
import { printJson, say, warn } from "../output";
import { pushVersion } from "./push-version";

type Flags = { note?: string | undefined; review?: true | undefined };

/** A push that is under way, and what it has done so far. */
type Pushing = Flags & { server: Server; dashboard: string; done: RepositoryPushResult; hasStopped: boolean };

function fail({ done }: Pushing, path: string, error: string): void {
  done.failed.push({ path, error });
  say(`error: ${path}: ${error}`);
}

/** Notes a refusal of one skill or suite, so that the rest go on. A server that fails ends the whole push. */
async function attempt(pushing: Pushing, path: string, work: () => Promise<void>): Promise<void> {
  if (pushing.hasStopped) return;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof ServerError)) throw error;
    fail(pushing, path, error.message);
    if (error instanceof ServerError) pushing.hasStopped = true;
  }
}

async function pushWithSuites(pushing: Pushing, { name, path, suites, open }: SkillToPush): Promise<void> {
  const { server, dashboard, note, review, done } = pushing;
  const { files, commit } = await open();
  const request = { name, note, review, commit, dashboard, isOneOfMany: true };
  const { skillId, result } = await pushVersion(server, files, request);
  const entry: RepositoryPushResult["skills"][number] = { ...result, path, suites: [] };
  done.skills.push(entry);
  const suitePaths = suites.map(({ suitePath }) => suitePath);
  for (const { path, suitePath, open } of suites) {
    await attempt(pushing, path, async () => {
      const form = toForm({ ...(await open()), skillId, suitePath, suitePaths });
      const saved = await clientOf(server)((api) => api.remote.pushSuite.mutate(form));
      const { datasetId, name: dataset, number: version, created, warnings } = saved;
      entry.suites.push({
        path,
        dataset,
        version,
        created,
        url: `${dashboard}/datasets/${datasetId}`,
        warnings,
      });
      if (created) say(`The suite ${path} is version ${version} of the dataset “${dataset}”.`);
      warn(...warnings);
    });
  }
}

function sayTotals({ skills, failed }: RepositoryPushResult, dashboard: string): void {
  const tally = (items: { created: boolean }[], noun: string): string =>
    `${counted(items.length, noun)} (${items.filter(({ created }) => created).length} changed)`;
  const suites = skills.flatMap((skill) => skill.suites);
  const failures =
    failed.length > 0 ? ` ${failed.length} failed: ${listPaths(failed.map(({ path }) => path))}.` : "";
  say(`Pushed ${tally(skills, "skill")} and ${tally(suites, "suite")}.${failures}`, `${dashboard}/skills`);
}

/** Pushes every skill under a folder, and its suites as datasets. It deletes nothing on the server. */
export async function pushRepository(server: Server, dir: string, flags: Flags): Promise<void> {
  const { skills, problems, commit = null, dirty = false } = await openRepository(dir);
  const before = await clientOf(server)((api) => api.remote.pushedBefore.query());
  const dashboard = await dashboardOf(server);
  const done: RepositoryPushResult = {
    commit,
    dirty,
    skills: [],
    failed: [],
    absent_skills: [],
    absent_suites: [],
  };
  const pushing: Pushing = {
    note: flags.note,
    review: flags.review,
    server,
    dashboard,
    done,
    hasStopped: false,
  };
  for (const { level, path, message } of problems) {
    if (level === "error") fail(pushing, path, message);
    else warn(`${path}: ${message}`);
  }
  for (const skill of skills) await attempt(pushing, skill.path, () => pushWithSuites(pushing, skill));

  for (const { name, suites } of before) {
    const found = skills.find((skill) => skill.name === name);
    const datasets = done.skills.find((skill) => skill.name === name)?.suites.map(({ dataset }) => dataset);
    const isGone = (suite: (typeof suites)[number]): boolean =>
      // Of a skill that could not be pushed, it is not known which suites it has.
      datasets !== undefined &&
      !datasets.includes(suite.name) &&
      !found?.suites.some(({ suitePath }) => suitePath === suite.suitePath);
    if (found) done.absent_suites.push(...suites.filter(isGone).map((suite) => suite.name));
    else done.absent_skills.push(name);
  }
  if (done.absent_skills.length > 0) {
    say(
      `The dashboard also has ${listPaths(done.absent_skills)}. A push deletes nothing, so a skill that you renamed or deleted stays live until an admin deletes it there.`,
    );
  }
  if (done.absent_suites.length > 0) {
    warn(
      `These datasets came from suites that are gone, and are still linked to their skills: ${listPaths(done.absent_suites)}. Unlink or delete each on its page.`,
    );
  }
  if (pushing.hasStopped)
    say(
      "error: The server failed, so the rest were not tried. Push again: what is there already makes no new version.",
    );
  sayTotals(done, dashboard);
  if (done.failed.length > 0) process.exitCode = EXIT.failed;
  printJson(done);
}
