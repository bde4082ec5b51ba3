// What every section of the benchmark is given, and how it prints a gain.

import { mean } from "@whetstone/core";

import type { Experiment, Result } from "./runs";
import type { WorldName } from "./worlds";

export type Bench = {
  /** How many seeds a mean gain is taken over, and how many runs a rate is counted in. */
  seeds: number;
  runs: number;
  firstSeed: number;
  /** The file to draw the plot in. */
  plot: string | undefined;
  hasGepa: boolean;
  /** Those of these worlds that the command line asks for. */
  chosen<Name extends WorldName>(names: readonly Name[]): Name[];
  /** Runs an experiment once for each of `count` seeds. */
  repeat(count: number, experiment: Omit<Experiment, "seed">): Promise<Result[]>;
};

/** The mean and its standard error. */
export function inPoints(values: readonly number[]): string {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${(centre * 100).toFixed(1)} ± ${(error * 100).toFixed(1)} points`;
}

/** Prints the mean true gain and the mean calls of some runs, and returns them. */
export function reportGain(name: string, results: readonly Result[]): Result["path"][number] {
  const gains = results.map(({ trueGain }) => trueGain);
  const calls = mean(results.map((result) => result.calls));
  console.log(`  ${name}: true gain ${inPoints(gains)}, in ${calls.toFixed(0)} calls`);
  return { calls, trueGain: mean(gains) };
}
