import { isDeepStrictEqual } from "node:util";

import { leftBehind } from "./episodes";
import type { Lane } from "./lane";
import type { FaultyModel, HeldKind } from "./model";
import type { Fault } from "./plan";
import { lanesOf } from "./runs";
import type { Site } from "./site";
import { setUpTeam, type Team } from "./team";
import { until } from "./until";

/** Longer than a lease, so that the other server takes over a step that this one has not ended. */
const FREEZE_MS = 15_000;
const TOP_UP_MS = 500;

export const MOST_REPEATED_SHARE = 0.05;

export type StormReport = {
  /** How many runs or batches of each kind were made under faults. */
  made: Record<string, number>;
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
  else if (kind === "postgres") {
    await database.restart({ crash: coin === 1, downMs: size * 500 });
    for (const each of site.servers) await each.healthy();
  } else if (kind === "cancel") for (const lane of lanes) await lane.cancel();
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

async function compare(
  lanes: readonly Lane[],
): Promise<Pick<StormReport, "made" | "wrong"> & { needed: number }> {
  const found = { made: {} as StormReport["made"], needed: 0, wrong: [] as string[] };
  for (const lane of lanes) {
    const [calm, ...disturbed] = await lane.outcomes();
    found.made[lane.name] = disturbed.length;
    found.needed += disturbed.length * (calm?.calls ?? 0);
    found.wrong.push(...lane.overspent);
    for (const { title, facts, haltReason } of disturbed) {
      const parts = Object.keys({ ...calm?.facts, ...facts });
      const differing = parts.filter((part) => !isDeepStrictEqual(facts[part], calm?.facts[part]));
      if (differing.length > 0)
        found.wrong.push(`${title} (${lane.name}) differs in ${differing.join(", ")}. ${haltReason ?? ""}`);
    }
  }
  return found;
}

type StormOptions = {
  /** Work to keep going beside the usual kinds of run. */
  moreLanes?(team: Team, model: FaultyModel): Promise<Lane[]>;
  onFault?(fault: Fault, index: number): void;
};

/** Does each kind of work once undisturbed, then keeps one of each going until every fault has been met. */
export async function storm(
  site: Site,
  faults: readonly Fault[],
  { moreLanes, onFault }: StormOptions = {},
): Promise<StormReport> {
  const { counts, episodes } = site.model;
  const team = await setUpTeam(site, "storm");
  const lanes = [...lanesOf(team, site.model), ...((await moreLanes?.(team, site.model)) ?? [])];
  for (const lane of lanes) await lane.keepBusy();
  await waitForEnd(lanes);
  for (const lane of lanes) await lane.checkYardstick();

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

  const { made, needed, wrong } = await compare(lanes);
  const answered = counts.answered - calmAnswers;
  const raises = lanes.reduce((sum, lane) => sum + lane.raises, 0);
  wrong.push(...(await leftBehind()));
  return {
    made,
    wrong,
    raises,
    inEpisodes,
    answered,
    repeated: answered - needed,
    mostInFlight: counts.mostInFlight,
  };
}
