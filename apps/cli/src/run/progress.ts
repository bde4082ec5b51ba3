import { type Activity, GRACE_MS, type Progress } from "@whetstone/core";

type Stream = Pick<NodeJS.WriteStream, "isTTY" | "columns"> & { write(text: string): unknown };

export type ProgressView = {
  show(progress: Progress): void;
  /** Makes room for ordinary lines. */
  clear(): void;
};

export const STOPPING = `Stopping. Calls in flight have ${GRACE_MS / 1000} seconds to finish.`;

const ACTIVITIES: Record<Activity, string> = {
  control: "control query",
  train: "training",
  screen: "screening",
  validation: "validation",
  verdict: "sealed cases",
  measure: "measuring",
  propose: "asking the optimizer",
  shorten: "shortening the description",
};
const BAR_CHARS = 24;
const CLEAR_LINE = "\r\u001b[K";
const QUIET_MS = 10_000;
/** A rate limit holds calls back again and again, so the same reason is given only this often. */
const SAME_WAIT_MS = 60_000;

function describeWork({ epoch, activity, done, total }: Progress): string {
  const count = ["control", "propose", "shorten"].includes(activity) ? "" : ` ${done}/${total} trials`;
  if (activity === "verdict") return `Verdict, ${ACTIVITIES[activity]}${count}`;
  if (activity === "measure") return `Measuring${count}`;
  return `${epoch === 0 ? "Baseline" : `Epoch ${epoch}`}, ${ACTIVITIES[activity]}${count}`;
}

const label = (progress: Progress): string => describeWork(progress) + (progress.waiting ? ", waiting" : "");

/** A bar that redraws itself on a terminal, and plain lines in a log. */
export function progressView(stream: Stream, term: string | undefined): ProgressView {
  const view = stream.isTTY && term !== "dumb" ? bar(stream) : lines(stream);
  let told = { message: "", atMs: Number.NEGATIVE_INFINITY };
  return {
    clear: view.clear,
    show(progress): void {
      const message = progress.waiting?.message;
      const restMs = message === told.message ? SAME_WAIT_MS : QUIET_MS;
      // The reason gets a line of its own, since the bar has no room for it.
      if (message && performance.now() - told.atMs >= restMs) {
        told = { message, atMs: performance.now() };
        view.clear();
        stream.write(`${message}\n`);
      }
      view.show(progress);
    },
  };
}

function bar(stream: Stream): ProgressView {
  return {
    show(progress): void {
      const filled = Math.floor((BAR_CHARS * progress.done) / Math.max(1, progress.total));
      const line = `${"█".repeat(filled).padEnd(BAR_CHARS, "░")} ${label(progress)}`;
      // A line that wraps cannot be redrawn.
      stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
    clear: () => void stream.write(CLEAR_LINE),
  };
}

/** One line when an activity starts, and another only after a long silence. */
function lines(stream: Stream): ProgressView {
  let last = { stage: "", atMs: 0 };
  return {
    show(progress): void {
      const now = { stage: `${progress.epoch} ${progress.activity}`, atMs: performance.now() };
      if (now.stage === last.stage && now.atMs - last.atMs < QUIET_MS) return;
      last = now;
      stream.write(`${label(progress)}\n`);
    },
    clear(): void {},
  };
}
