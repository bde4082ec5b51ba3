import { InputError, type Model, type SharedLimits, start } from "@whetstone/core";

import { FolderStore } from "../folder/store";
import type { GitFacts } from "../input/git";
import { openCallees } from "../plan/open";
import { planHere, readRequest } from "../plan/prepare";
import { headerOf } from "../run/header";
import { localRunner } from "../run/local";
import { causeOf } from "../system-error";
import { baselineCache } from "./cache";
import { describeLimit, type Ending, endingOf } from "./measured";
import type { Job, SuitePlan } from "./plan";
import type { Scope } from "./scope";
import type { Session } from "./session";

/** What the runs of a check share when they take place in this process. */
export type Here = {
  scope: Scope;
  session: Session;
  limits: SharedLimits;
  models: ReadonlyMap<string, Model>;
  git: GitFacts;
};

async function run(
  { scope, session, limits, models, git }: Here,
  job: Job,
  plan: SuitePlan,
  rank: number,
): Promise<Ending> {
  const { flags, suite } = job;
  const { functions } = scope;
  const given = { flags, inline: {}, functions };
  const { inputs, settings } = await readRequest("eval", given, functions, { only: suite.cases, git });
  const fresh = planHere({ inputs, settings });
  const cache = baselineCache(
    fresh,
    start(fresh.config, inputs.files.documents, inputs.baseline.documents),
    flags,
  );
  const cached = cache?.found ?? [];
  const planned =
    cached.length > 0 ? planHere({ inputs, settings: { ...settings, cachesBaseline: true } }) : fresh;
  const callees = await openCallees(planned.config, flags, functions, models);

  const store = new FolderStore(headerOf({ given, functions, inputs, planned, home: null, now: new Date() }));
  for (const trial of cached) store.saveTrial(trial);
  session.cachedTrials += cached.length;
  const share = limits.join(store, rank);
  try {
    const runner = localRunner({ inputs, cases: planned.cases, callees, store, share }, []);
    const { outcome, fault } = await runner.execute(session.following());
    session.count(outcome.usage);
    if (outcome.halt?.kind === "failed") session.stop(outcome.halt.reason ?? "", fault);
    try {
      cache?.keep(outcome.trials);
    } catch (error) {
      session.warnOnce(
        `Cannot keep the baselines' trials in your cache folder: ${causeOf(error)}. Set XDG_CACHE_HOME to another folder.`,
      );
    }
    return endingOf(outcome, plan, limits.ranOut);
  } finally {
    share.leave();
    store.close();
  }
}

/** Measures one suite. What is wrong with just this suite is its shortfall, and stops no other. */
export async function measureHere(here: Here, job: Job, plan: SuitePlan, rank: number): Promise<Ending> {
  if (here.session.signal.aborted) return {};
  if (here.limits.ranOut) return { shortfall: describeLimit(here.limits.ranOut) };
  try {
    return await run(here, job, plan, rank);
  } catch (error) {
    if (error instanceof InputError) return { shortfall: error.message };
    here.session.stop(error instanceof Error ? error.message : String(error), error);
    return {};
  }
}
