import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

import {
  evaluate,
  FunctionError,
  optimize,
  type ResumeOptions,
  type RunEvent,
  resume,
} from "@whetstone/library";

import { EXIT } from "../exit";
import { afterOutput, printJson, reserveStdout, say, warn } from "../output";
import { progressView } from "./progress";

type Flags = { report?: string; dryRun?: true };
type Shared = Pick<ResumeOptions, "signal" | "onEvent" | "commandLine">;

async function openInBrowser(path: string): Promise<void> {
  // With no desktop, the opener would start a text browser in this terminal.
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  const { default: open } = await import("open");
  (await open(pathToFileURL(path).href)).on("error", () => say(`Open ${path} to watch the run.`));
}

/** Prints a run's events: its result on stdout, and everything else on stderr. */
function printer(flags: Flags, opensReport: boolean): (event: RunEvent) => void {
  const view = progressView(process.stderr, process.env.TERM);
  return (event) => {
    if (event.type === "progress") return view.show(event);
    if (event.type === "report") {
      if (opensReport) openInBrowser(event.path).catch(() => say(event.text));
      return;
    }
    view.clear();
    if (event.type === "end") {
      printJson(event.result);
      process.exitCode ||= event.exitCode;
    } else if (event.type === "warning") warn(event.text);
    else say(event.type === "error" ? `error: ${event.text}` : event.text);
    if (event.type === "plan" && flags.dryRun) printJson(event.plan);
  };
}

/** A plugin may leave a timer or a connection open, which must not keep the command from ending. */
function exitOnceIdle(): void {
  const exit = (): void => afterOutput(() => process.exit());
  setTimeout(exit, 1000).unref();
}

async function inTerminal(flags: Flags, work: (shared: Shared) => Promise<unknown>): Promise<void> {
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
  const watched = process.stderr.isTTY === true && (flags.report ?? "auto") === "auto";
  const print = printer(flags, watched);
  function onEvent(event: RunEvent): void {
    // Until the run begins, a signal ends the command at once. Repeats change nothing: under npm, one Ctrl-C arrives twice.
    if (event.type === "plan")
      for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
    // Episodes make much garbage, and V8 would let the heap grow to four times what is in use before collecting it.
    if (event.type === "plan" && event.plan.harness === "agent")
      setFlagsFromString("--heap-growing-percent=20");
    print(event);
  }
  try {
    await work({ signal: stop.signal, onEvent, commandLine: { watched } });
  } catch (error) {
    // The run's summary has given its message already.
    if (!(error instanceof FunctionError)) throw error;
  } finally {
    exitOnceIdle();
  }
}

export const evalCommand = (flags: Flags): Promise<void> =>
  inTerminal(flags, (shared) => evaluate({ ...flags, ...shared }));

export const optimizeCommand = (flags: Flags): Promise<void> =>
  inTerminal(flags, (shared) => optimize({ ...flags, ...shared }));

export const resumeCommand = (dir: string | undefined, flags: Flags): Promise<void> =>
  inTerminal(flags, (shared) => resume({ ...flags, ...shared, dir }));
