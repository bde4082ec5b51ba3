import { afterGrace, InputError, MemoryStore, NO_SKILL, type Ports, runToEnd, start } from "@whetstone/core";

import { openCallees } from "../plan/open";
import { progressEvent } from "../words/progress";
import type { Here } from "./measure-here";
import { describeLimit } from "./measured";
import type { Pass } from "./plan-routing";
import { type Routed, routedIn } from "./routed";

/** Makes one routing pass in this process. */
export async function routeHere(
  { scope, session, limits, models }: Here,
  { planned }: Pass,
  rank: number,
): Promise<Routed> {
  if (session.signal.aborted) return {};
  if (limits.ranOut) return { shortfall: describeLimit(limits.ranOut) };
  const { config, cases } = planned;
  const journal = new MemoryStore();
  const share = limits.join(journal, rank);
  const { signal: stop, tell } = session.following();
  const onProgress: Ports["onProgress"] = (progress) => tell.emit(progressEvent(progress));
  try {
    const callees = await openCallees(config, scope.flags, scope.functions, models);
    const ports = {
      ...callees,
      cases,
      journal,
      share,
      stop,
      signal: afterGrace(stop),
      onProgress,
      filesOf: () => ({}),
    };
    const { state, halt } = await runToEnd(start(config, NO_SKILL), ports);
    if (limits.failure === null) return routedIn({ state, halt, trials: journal.allTrials() });
    session.stop(limits.failure);
    return {};
  } catch (error) {
    if (error instanceof InputError) return { shortfall: error.message };
    session.stop(error instanceof Error ? error.message : String(error), error);
    return {};
  } finally {
    share.leave();
    session.count(journal.usage());
  }
}
