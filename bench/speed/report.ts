/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function report(what: string, figure: string, held?: boolean): void {
  if (held === false) process.exitCode = 1;
  console.log(`${what}: ${figure}${held === false ? "  MISSED" : ""}`);
}

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
export const millis = (ms: number): string => `${ms.toFixed(ms < 20 ? 1 : 0)} ms`;

export function spread(ms: readonly number[]): string {
  const at = (share: number): string => millis(percentile(ms, share));
  return `median ${at(0.5)}, p95 ${at(0.95)}, slowest ${at(1)}`;
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
