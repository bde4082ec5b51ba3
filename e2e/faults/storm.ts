import { isDeepStrictEqual } from "node:util";

import { leftBehind } from "./episodes";
import type { HeldKind } from "./model";
import type { Fault } from "./plan";
import { type Lane, lanesOf, type Outcome } from "./runs";
import type { Site } from "./site";
import { setUpTeam } from "./team";
import { until } from "./until";

/** Longer than a lease, so that the other server takes over a step that this one has not ended. */
const FREEZE_MS = 15_000;
const TOP_UP_MS = 500;

export const MOST_REPEATED_SHARE = 0.05;

export type StormReport = {
  /** The runs that were made under faults. */
  runs: number;
  /** One line for each run that is not as it should be, or was billed more than it may be, and for all that episodes left. */
  wrong: string[];
  /** The answers that the model gave under faults, and those beyond what undisturbed runs need. */
  answered: number;
  repeated: number;
  mostInFlight: number;
  /** How often lost requests paused a run until its spending limit was raised. */
  raises: number;
  /** The faults that came while an episode was under way. */
  inEpisodes: Fault["kind"][];
};

/** Keeps one run's optimizer waiting, and then an agent in the middle of an episode. Gives their lanes. */
async function holdCalls({ model }: Site, lanes: readonly Lane[]): Promise<Lane[]> {
  const accounts: string[] = [];
  const kinds: HeldKind[] = ["optimizer", "later turn"];
  for (const [index, kind] of kinds.entries()) {
    void model.hold(kind).then((account) => accounts.push(account));
    await workUntil(`a call to hold (${kind})`, lanes, () => accounts.length > index);
  }
  return lanes.filter(({ name }) => accounts.includes(name));
}

/** Resolves once the site is whole again. A fault that has to wait for a request gives the promise of that. */
async function inflict(
  site: Site,
  lanes: readonly Lane[],
  { kind, coin, size }: Fault,
): Promise<{ met?: Promise<void> }> {
  const { model, database, switchboard } = site;
  const server = site.servers[coin];
  if (kind === "kill") await server.kill().then(() => server.restart());
  else if (kind === "sigterm") await server.stop().then(() => server.restart());
  else if (kind === "freeze") await server.freeze(FREEZE_MS);
  else if (kind === "postgres") await database.restart({ crash: coin === 1, downMs: size * 500 });
  else if (kind === "cancel") for (const lane of lanes) await lane.cancel();
  else if (kind === "cancel in held calls")
    for (const lane of await holdCalls(site, lanes)) await lane.cancel();
  else if (kind === "kill in held calls") {
    await holdCalls(site, lanes);
    // The model cannot tell which server called it.
    await Promise.all(site.servers.map((each) => each.kill().then(() => each.restart())));
  } else if (kind !== "doubled step" && kind !== "dropped event") return { met: model.fail(kind, size) };
  else if (!switchboard) throw new Error(`Only Inngest can have a ${kind}.`);
  else return { met: kind === "doubled step" ? switchboard.doubleStep() : switchboard.dropEvent() };
  return {};
}

function waitForEnd(lanes: readonly Lane[]): Promise<void> {
  const ended = async () => !(await Promise.all(lanes.map((lane) => lane.isBusy()))).includes(true);
  return until("the runs to end", ended, { everyMs: TOP_UP_MS });
}

/** Runs start only between faults, so that whether one has started is never in doubt. */
function workUntil(what: string, lanes: readonly Lane[], done: () => boolean): Promise<void> {
  let topUpAt = 0;
  return until(what, async () => {
    if (performance.now() > topUpAt) {
      for (const lane of lanes) await lane.keepBusy();
      topUpAt = performance.now() + TOP_UP_MS;
    }
    return done();
  });
}

const callsOf = ({ usage }: Outcome): number =>
  Object.values(usage.calls).reduce((sum, calls) => sum + calls);

async function compare(lanes: readonly Lane[]): Promise<{ runs: number; needed: number; wrong: string[] }> {
  const found = { runs: 0, needed: 0, wrong: [] as string[] };
  for (const lane of lanes) {
    const [calm, ...disturbed] = await lane.outcomes();
    if (
      calm?.status !== "done" ||
      calm.stop === "budget" ||
      calm.stop === "cost" ||
      !calm.epochs.some(({ outcome }) => outcome === "kept")
    ) {
      throw new Error(`The undisturbed ${lane.name} run is no yardstick: ${JSON.stringify(calm)}`);
    }
    found.wrong.push(...lane.overspent);
    for (const { runNumber, ...run } of disturbed) {
      const parts = Object.keys(run) as (keyof Outcome)[];
      const differing = parts.filter((part) => !isDeepStrictEqual(run[part], calm[part]));
      if (run.epochs.some(({ epoch }, index) => epoch !== index)) differing.push("epochs");
      if (differing.length > 0) {
        found.wrong.push(
          `Run ${runNumber} (${lane.name}) differs in ${differing.join(", ")}. ${run.haltReason ?? ""}`,
        );
      }
      found.runs += 1;
      found.needed += callsOf(calm);
    }
  }
  return found;
}

/** Makes each kind of run once undisturbed, then keeps one of each going until every fault has been met. */
export async function storm(
  site: Site,
  faults: readonly Fault[],
  onFault?: (fault: Fault, index: number) => void,
): Promise<StormReport> {
  const { counts, episodes } = site.model;
  const lanes = lanesOf(await setUpTeam(site, "storm"), site.model);
  for (const lane of lanes) await lane.keepBusy();
  await waitForEnd(lanes);

  const calmAnswers = counts.answered;
  const inEpisodes: Fault["kind"][] = [];
  let unmet = 0;
  for (const [index, fault] of faults.entries()) {
    const due = counts.answered + fault.afterCalls;
    await workUntil(`work before fault ${index + 1}`, lanes, () => counts.answered >= due);
    onFault?.(fault, index);
    if (episodes.underWay.size > 0 || fault.kind.endsWith("held calls")) inEpisodes.push(fault.kind);
    unmet += 1;
    void Promise.resolve((await inflict(site, lanes, fault)).met).then(() => unmet--);
  }
  await workUntil("the last faults to be met", lanes, () => unmet === 0);
  await waitForEnd(lanes);

  const { runs, needed, wrong } = await compare(lanes);
  const answered = counts.answered - calmAnswers;
  const raises = lanes.reduce((sum, lane) => sum + lane.raises, 0);
  wrong.push(...(await leftBehind()));
  return {
    runs,
    wrong,
    raises,
    inEpisodes,
    answered,
    repeated: answered - needed,
    mostInFlight: counts.mostInFlight,
  };
}
