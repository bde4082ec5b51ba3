import { FAULT_KINDS, type FaultKind, planFaults } from "../../e2e/faults/plan";
import type { Site } from "../../e2e/faults/site";
import { MOST_REPEATED_SHARE, storm } from "../../e2e/faults/storm";
import { CALLS_AT_ONCE } from "../../e2e/faults/team";
import { moreLanes } from "./more-lanes";

/**
 * How many faults of each kind a round of 40 has. A freeze, or a kill of both servers, stops all work for as long as a
 * lease lasts, so equal shares would spend most of the time waiting.
 */
const IN_A_ROUND: Record<FaultKind, number> = {
  ...{ freeze: 1, "kill in held calls": 1, "cancel in held calls": 1 },
  ...{ kill: 2, sigterm: 2, postgres: 2, "dropped event": 2, "doubled step": 5, cancel: 4 },
  ...{ "429": 3, "500": 7, "cut-off": 7, silence: 3 },
};

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Prints what the faults did, and says whether the runs came through them. */
export async function longStorm(site: Site, seed: number, count: number): Promise<boolean> {
  // In process there is no event to drop or to deliver twice. A freeze still doubles a step.
  const kinds = FAULT_KINDS.filter(
    (kind) => site.switchboard || !["doubled step", "dropped event"].includes(kind),
  );
  const round = kinds.flatMap((kind) => Array<FaultKind>(IN_A_ROUND[kind]).fill(kind));
  const faults = planFaults(seed, count, kinds, round);
  const began = performance.now();
  const seconds = (): string => `${((performance.now() - began) / 1000).toFixed(1)} s`;
  const { made, wrong, raises, inEpisodes, answered, repeated, mostInFlight } = await storm(site, faults, {
    moreLanes,
    onFault: ({ kind }, index) =>
      console.error(
        `${seconds()}: fault ${index + 1}, ${kind} (most calls in flight so far: ${site.model.counts.mostInFlight})`,
      ),
  });

  const tally = kinds.map((kind) => `${kind} ${faults.filter((fault) => fault.kind === kind).length}`);
  console.log(`Seed ${seed}, ${count} faults in ${seconds()}: ${tally.join(", ")}`);
  const ofEach = Object.entries(made).map((entry) => entry.join(" "));
  console.log(`${sum(Object.values(made))} runs and batches were made under faults: ${ofEach.join(", ")}`);
  console.log(
    wrong.length === 0
      ? "Each ended as the undisturbed one did, was billed within its limits, and left nothing behind"
      : ["These went wrong:", ...wrong].join("\n  "),
  );
  console.log(
    `${repeated} of ${answered} answers were repeats (${((repeated / answered) * 100).toFixed(1)}%)`,
  );
  const { failedTurns, sawProcess } = site.model.episodes;
  const kills = inEpisodes.filter((kind) => kind.startsWith("kill")).length;
  console.log(
    `${inEpisodes.length} faults came in the middle of an episode, ${kills} of them kills, and ${failedTurns} requests failed after a first turn`,
  );
  if (!sawProcess)
    console.log("No episode had a process of its own, so none could be left. That takes bubblewrap.");
  console.log(`Lost requests paused a run ${raises} times, and it went on under a higher spending limit`);
  console.log(`At most ${mostInFlight} calls were in flight, under a limit of ${CALLS_AT_ONCE}`);
  return wrong.length === 0 && repeated / answered <= MOST_REPEATED_SHARE && mostInFlight <= CALLS_AT_ONCE;
}
