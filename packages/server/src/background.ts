import { getRuntime } from "./runtime";

/** Picks up unfinished runs for as long as this process lives, and hands them back before it exits. */
export function startBackground(): void {
  const { runner } = getRuntime();
  runner.start();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => void runner.stop().finally(() => process.exit(0)));
  }
}
