import { COMMAND_RUNS, MORE_COMMAND_RUNS } from "../../e2e/faults/command-runs";
import { commandStorm } from "../../e2e/faults/command-storm";
import { MODEL_FAULTS } from "../../e2e/faults/model";

const STOPS_PER_RUN = 5;

const tally = (kinds: readonly string[]): string =>
  [...new Set(kinds)]
    .sort()
    .map((kind) => `${kind} ${kinds.filter((each) => each === kind).length}`)
    .join(", ");

/** Stops the command about `count` times, prints what that did, and says whether the runs came through it. */
export async function longCommandStorm(seed: number, count: number): Promise<boolean> {
  const kinds = [...COMMAND_RUNS, ...MORE_COMMAND_RUNS];
  const began = performance.now();
  const seconds = (): string => `${((performance.now() - began) / 1000).toFixed(0)} s`;
  const { runs, wrong, stops, modelFaults, inEpisodes, answered, repeated } = await commandStorm(
    {
      seed,
      runs: kinds,
      rounds: Math.ceil(count / (kinds.length * STOPS_PER_RUN)),
      stopsPerRun: STOPS_PER_RUN,
      modelFaults: MODEL_FAULTS,
      mostDelayMs: 60,
      timeoutSeconds: 5,
    },
    ({ name }) => console.error(`${seconds()}: ${name}`),
  );

  console.log(`The command, seed ${seed}, ${stops.length} stops in ${seconds()}: ${tally(stops)}`);
  console.log(`The model failed ${modelFaults.length} requests: ${tally(modelFaults)}`);
  console.log(
    `${inEpisodes.stops.length} stops came in the middle of an episode (${tally(inEpisodes.stops)}), and ${inEpisodes.failedTurns} requests failed after a first turn`,
  );
  const held = `${runs - wrong.length} of ${runs} runs ended as the undisturbed run did, repeated only calls in flight, and left nothing behind`;
  console.log([held, ...wrong].join("\n  "));
  console.log(
    `${repeated} of ${answered} answers were repeats (${((repeated / answered) * 100).toFixed(1)}%)`,
  );
  return wrong.length === 0;
}
