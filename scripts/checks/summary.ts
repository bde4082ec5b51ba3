export type Outcome = {
  passed: boolean;
  /** One phrase for each group of tests that did not run. */
  skipped: string[];
};

export type Result = Outcome & { name: string; seconds: number };

/** The time that each check took, then one last line with the verdict and all that was skipped. */
export function summary(results: Result[]): string {
  const total = { name: "in all", seconds: results.reduce((sum, { seconds }) => sum + seconds, 0) };
  const times = (results.length > 1 ? [...results, total] : results).map(
    ({ name, seconds }) => `${name.padEnd(10)}${seconds.toFixed(0).padStart(5)} s`,
  );
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  const verdict = failed.length === 0 ? "Passed" : `Failed: ${failed.join(", ")}`;
  const skipped = results.flatMap((result) => result.skipped).join("; ");
  const lastLine = skipped ? `${verdict}. Skipped: ${skipped}.` : `${verdict}.`;
  return [...times, "", lastLine].join("\n");
}
