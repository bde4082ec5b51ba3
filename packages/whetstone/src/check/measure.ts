import { type Model, type RunConfig, SharedLimits } from "@whetstone/core";
import pMap from "p-map";

import { openModels } from "../plan/open";
import { pruneCache } from "./cache";
import { measureHere } from "./measure-here";
import type { Ending } from "./measured";
import type { Job, SuitePlan, SuitePlans } from "./plan";
import type { FoundSuite } from "./repository";
import type { Scope } from "./scope";
import type { Session } from "./session";

/** The calls that a check is to make. */
export type Work = { jobs: { job: Job; plan: SuitePlan }[] };

export type Results = { endings: Map<FoundSuite, Ending> };

export function workOf(plans: SuitePlans): Work {
  return { jobs: [...plans.values()].flatMap((plan) => (plan.job ? { job: plan.job, plan } : [])) };
}

export const configsIn = ({ jobs }: Work): RunConfig[] => jobs.map(({ job }) => job.planned.config);

function openAllModels({ flags, targets }: Scope, work: Work): Promise<Map<string, Model>> {
  const [judge = null] = configsIn(work).flatMap((config) => config.judge ?? []);
  // The address may be that of a judge which none of today's suites needs.
  const isIdle =
    judge === null &&
    flags.judgeModel?.startsWith("compatible/") &&
    !targets.some((name) => name.startsWith("compatible/"));
  return openModels({ targets, optimizer: null, judge }, isIdle ? { ...flags, baseUrl: undefined } : flags);
}

async function prepareHere(
  scope: Scope,
  work: Work,
  session: Session,
  first: RunConfig,
): Promise<() => Promise<Results>> {
  const models = await openAllModels(scope, work);
  return async () => {
    const { workers, timeoutMs } = first;
    const { maxCalls, maxCost: maxCostUsd } = scope.flags;
    const here = {
      scope,
      session,
      models,
      limits: new SharedLimits({ maxCalls, maxCostUsd, workers, timeoutMs }),
    };
    pruneCache();
    // Every run that is open has a trial to make, so this many keep all the workers busy.
    const endings = await pMap(
      work.jobs,
      async ({ job, plan }, rank) => [job.suite, await measureHere(here, job, plan, rank)] as const,
      { concurrency: workers + 1 },
    );
    return { endings: new Map(endings) };
  };
}

async function prepareOnServer(
  scope: Scope,
  work: Work,
  session: Session,
  address: string,
): Promise<() => Promise<Results>> {
  const { measureOnServer, skillsOnServer } = await import("./measure-on-server");
  const on = { scope, session, address };
  const known = await skillsOnServer(on);
  return async () => {
    const endings = new Map<FoundSuite, Ending>();
    for (const { job, plan } of work.jobs)
      endings.set(job.suite, await measureOnServer(on, job, plan, known));
    return { endings };
  };
}

/** Checks the keys and the addresses, if there is anything to measure. It gives the function that makes the calls. */
export async function prepareToMeasure(
  scope: Scope,
  work: Work,
  session: Session,
): Promise<(() => Promise<Results>) | null> {
  const [first] = configsIn(work);
  if (!first) return null;
  const { server } = scope.flags;
  return server === undefined
    ? prepareHere(scope, work, session, first)
    : prepareOnServer(scope, work, session, server);
}
