import { type CheckEvent, type CheckOptions, check } from "@whetstone/library";

import { printJson, say, warn } from "../output";
import { progressView } from "../run/progress";
import { untilStopped } from "../run/until-stopped";
import { summaryLines } from "./summary";

export function checkCommand(dir: string | undefined, flags: CheckOptions): Promise<void> {
  const { stderr } = process;
  const view = progressView(stderr, process.env.TERM);
  function print(event: CheckEvent): void {
    if (event.type === "progress") {
      view.show({ ...event, epoch: 0, activity: "measure" });
      return;
    }
    view.clear();
    if (event.type === "end") {
      // The JSON goes first, so that a person who sees both streams is left looking at the summary.
      printJson(event.result);
      stderr.write(`${summaryLines(event.result, stderr.isTTY === true && stderr.hasColors()).join("\n")}\n`);
      process.exitCode ||= event.exitCode;
    } else if (event.type === "warning") warn(event.text);
    else say(event.type === "error" ? `error: ${event.text}` : event.text);
  }
  return untilStopped(print, (shared) =>
    check(dir, { ...flags, ...shared, commandLine: { watched: false } }),
  );
}
