import type { TypicalWork, Workload } from "../../search/procedure";
import { secondTries } from "../../search/second-round";
import type { Documents } from "../../skill/documents";
import { trialsPerCase } from "../../trials/trials";
import { procedureFor, type RunConfig } from "../config";

/** Every trial of a measurement's first round. A third of the cases are taken to go into a second round. */
function measuringWork(config: RunConfig, work: Workload): TypicalWork {
  // With one call for each episode, the plan counts episodes.
  const lines = procedureFor(config).plan({ ...config, secondRound: "none" }, { ...work, turns: 1 });
  const first = lines.reduce((sum, { role, times, each }) => sum + (role === "target" ? times * each : 0), 0);
  return {
    trials: first + (2 * config.targets.length * secondTries(config) * work.measured) / 3,
    optimizerCalls: 0,
  };
}

/** What a run usually does within its call budget, its verdict included, if a trial takes this many calls. */
export function typicalWork(
  config: RunConfig,
  work: Workload,
  documents: Documents,
  callsATrial: number,
): TypicalWork {
  const wanted = procedureFor(config).typical?.(config, work, documents) ?? measuringWork(config, work);
  const calls = wanted.trials * callsATrial + wanted.optimizerCalls;
  const covered = Math.min(1, (config.maxCalls - config.heldCalls) / (calls || 1));
  // In folds, the searches have already tried the original on every case.
  const verdictPasses = config.folds ? 1 : 2;
  return {
    ...wanted,
    trials: covered * wanted.trials + verdictPasses * config.verdictCases * trialsPerCase(config),
    optimizerCalls: covered * wanted.optimizerCalls,
  };
}
