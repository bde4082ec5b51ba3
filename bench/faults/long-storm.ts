import { FAULT_KINDS, planFaults } from "../../e2e/faults/plan";
import type { Site } from "../../e2e/faults/site";
import { MOST_REPEATED_SHARE, storm } from "../../e2e/faults/storm";
import { CALLS_AT_ONCE } from "../../e2e/faults/team";

/** Prints what the faults did, and says whether the runs came through them. */
export async function longStorm(site: Site, seed: number, count: number): Promise<boolean> {
  // In process there is no event to drop or to deliver twice. A freeze still doubles a step.
  const kinds = FAULT_KINDS.filter(
    (kind) => site.switchboard || !["doubled step", "dropped event"].includes(kind),
  );
  const faults = planFaults(seed, count, kinds);
  const began = performance.now();
  const seconds = (): string => `${((performance.now() - began) / 1000).toFixed(0)} s`;
  const { runs, wrong, raises, inEpisodes, answered, repeated, mostInFlight } = await storm(
    site,
    faults,
    ({ kind }, index) => console.error(`${seconds()}: fault ${index + 1}, ${kind}`),
  );

  const tally = kinds.map((kind) => `${kind} ${faults.filter((fault) => fault.kind === kind).length}`);
  console.log(`Seed ${seed}, ${count} faults in ${seconds()}: ${tally.join(", ")}`);
  console.log(
    [
      `${runs - wrong.length} of ${runs} runs ended as the undisturbed run did, and were billed within their limits, and left nothing behind`,
      ...wrong,
    ].join("\n  "),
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
