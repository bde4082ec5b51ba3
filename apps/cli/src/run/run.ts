import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

import { evaluate, optimize, type ResumeOptions, type RunEvent, resume } from "@whetstone/library";

import { printJson, say, warn } from "../output";
import { progressView } from "./progress";
import { untilStopped } from "./until-stopped";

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
    // Episodes make much garbage, and V8 would let the heap grow to four times what is in use before collecting it.
    if (event.type === "plan" && event.plan.harness === "agent")
      setFlagsFromString("--heap-growing-percent=20");
    if (event.type === "plan" && flags.dryRun) printJson(event.plan);
  };
}

function inTerminal(flags: Flags, work: (shared: Shared) => Promise<unknown>): Promise<void> {
  const watched = process.stderr.isTTY === true && (flags.report ?? "auto") === "auto";
  return untilStopped(printer(flags, watched), (shared) => work({ ...shared, commandLine: { watched } }));
}

export const evalCommand = (flags: Flags): Promise<void> =>
  inTerminal(flags, (shared) => evaluate({ ...flags, ...shared }));

export const optimizeCommand = (flags: Flags): Promise<void> =>
  inTerminal(flags, (shared) => optimize({ ...flags, ...shared }));

export const resumeCommand = (dir: string | undefined, flags: Flags): Promise<void> =>
  inTerminal(flags, (shared) => resume({ ...flags, ...shared, dir }));
