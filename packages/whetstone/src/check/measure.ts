import { type Model, type PlannedRun, type RunConfig, SharedLimits } from "@whetstone/core";
import pMap from "p-map";

import { gitFacts } from "../input/git";
import { openModels } from "../plan/open";
import { pruneCache } from "./cache";
import { measureHere } from "./measure-here";
import type { Ending } from "./measured";
import type { Job, SuitePlan, SuitePlans } from "./plan";
import type { RoutingPlan } from "./plan-routing";
import type { FoundSuite } from "./repository";
import { routeHere } from "./route-here";
import type { RoutedSides } from "./routing-report";
import type { Scope } from "./scope";
import type { Session } from "./session";

/** The calls that a check is to make. */
export type Work = { jobs: { job: Job; plan: SuitePlan }[]; routing: RoutingPlan | null };

export type Results = { endings: Map<FoundSuite, Ending>; routed: RoutedSides };

export function workOf(plans: SuitePlans, routing: RoutingPlan | null): Work {
  return { jobs: [...plans.values()].flatMap((plan) => (plan.job ? { job: plan.job, plan } : [])), routing };
}

export const runsIn = ({ jobs, routing }: Work): PlannedRun[] =>
  [...jobs.map(({ job }) => job), ...(routing?.passes ?? [])].map(({ planned }) => planned);

const configsIn = (work: Work): RunConfig[] => runsIn(work).map(({ config }) => config);

function openAllModels({ flags, targets }: Scope, work: Work): Promise<Map<string, Model>> {
  const [judge = null] = configsIn(work).flatMap((config) => config.judge ?? []);
  // An address or a header may be for a judge which none of today's suites needs.
  return openModels({ targets, optimizer: null, judge }, flags, flags.judgeModel ? [flags.judgeModel] : []);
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
      git: gitFacts(),
      limits: new SharedLimits({ maxCalls, maxCostUsd, workers, timeoutMs }),
    };
    pruneCache();
    const results: Results = { endings: new Map(), routed: {} };
    const runs = [
      ...work.jobs.map(({ job, plan }) => async (rank: number) => {
        results.endings.set(job.suite, await measureHere(here, job, plan, rank));
      }),
      ...(work.routing?.passes ?? []).map((pass) => async (rank: number) => {
        results.routed[pass.side] = await routeHere(here, pass, rank);
      }),
    ];
    // Every run that is open has a trial to make, so this many keep all the workers busy.
    await pMap(runs, (run, rank) => run(rank), { concurrency: workers + 1 });
    return results;
  };
}

async function prepareOnServer(
  scope: Scope,
  work: Work,
  session: Session,
  address: string,
): Promise<() => Promise<Results>> {
  const { measureOnServer, rehearse, routeOnServer, skillsOnServer } = await import("./measure-on-server");
  const on = { scope, session, address };
  await rehearse(
    on,
    configsIn(work).some(({ judge }) => judge !== null),
  );
  const known = await skillsOnServer(on);
  return async () => {
    const endings = new Map<FoundSuite, Ending>();
    for (const { job, plan } of work.jobs)
      endings.set(job.suite, await measureOnServer(on, job, plan, known));
    const routed: RoutedSides = {};
    for (const pass of work.routing?.passes ?? []) routed[pass.side] = await routeOnServer(on, pass, known);
    return { endings, routed };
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
