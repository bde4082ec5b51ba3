import { FunctionError } from "@whetstone/library";

import { EXIT } from "../exit";
import { afterOutput, reserveStdout, say } from "../output";

/** A plugin may leave a timer or a connection open, which must not keep the command from ending. */
function exitOnceIdle(): void {
  const exit = (): void => afterOutput(() => process.exit());
  setTimeout(exit, 1000).unref();
}

/** Does a command's work. Once that has told its plan, Ctrl-C aborts its signal, so that it can end with what it knows. */
export async function untilStopped<Event extends { type: string }>(
  print: (event: Event) => void,
  work: (shared: { signal: AbortSignal; onEvent: (event: Event) => void }) => Promise<unknown>,
): Promise<void> {
  reserveStdout();
  const stop = new AbortController();
  // Node would end the command at once, and the calls in flight would be lost.
  process.on("unhandledRejection", (error) => {
    say(
      `error: A promise was rejected, and nothing handled it: ${error instanceof Error ? error.stack : error}`,
    );
    process.exitCode = EXIT.failed;
    stop.abort();
  });
  function onEvent(event: Event): void {
    // Until the run begins, a signal ends the command at once. Repeats change nothing: under npm, one Ctrl-C arrives twice.
    if (event.type === "plan")
      for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
    print(event);
  }
  try {
    await work({ signal: stop.signal, onEvent });
  } catch (error) {
    // The run's summary has given its message already.
    if (!(error instanceof FunctionError)) throw error;
  } finally {
    exitOnceIdle();
  }
}
