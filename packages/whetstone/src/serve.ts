import { InputError } from "@whetstone/core";

import { type RunEvent, type Teller, tellerOf } from "./events";
import { rewordForLibrary, withOptionNames } from "./options/wording";
import type { Caller } from "./run/drive";

type Following<Event> = Partial<Omit<Caller, "tell">> & { onEvent?: (event: Event) => void };

/** Runs `work` for a caller, and words its events and errors for that caller. */
export async function serve<Result, Event extends { type: string; text: string } = RunEvent>(
  options: Following<Event> | undefined,
  work: (caller: Omit<Caller, "tell"> & { tell: Teller<Event> }) => Promise<Result>,
): Promise<Result> {
  const { onEvent, commandLine, signal } = options ?? {};
  // An `onEvent` that is async fails later than it is called, so its failure stops the run as a signal does.
  const failed = new AbortController();
  const tell = tellerOf<Event>((event) => {
    const mayNameFlags =
      !commandLine && (event.type === "warning" || event.type === "error" || event.type === "plan");
    const returned: unknown = onEvent?.(
      (mayNameFlags ? { ...event, text: withOptionNames(event.text) } : event) as Event,
    );
    if (returned instanceof Promise) returned.catch((error: unknown) => failed.abort(error));
  });
  try {
    const signals = signal instanceof AbortSignal ? [signal, failed.signal] : [failed.signal];
    const result = await work({ tell, signal: AbortSignal.any(signals), commandLine });
    failed.signal.throwIfAborted();
    return result;
  } catch (error) {
    if (error instanceof InputError && !commandLine) rewordForLibrary(error);
    throw error;
  }
}
