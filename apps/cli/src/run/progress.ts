import type { Activity, Progress } from "@whetstone/core";

type Stream = Pick<NodeJS.WriteStream, "isTTY" | "columns"> & { write(text: string): unknown };

export type ProgressView = {
  show(progress: Progress): void;
  /** Makes room for ordinary lines. */
  clear(): void;
};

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

function label({ epoch, activity, done, total }: Progress): string {
  const count = ["control", "propose", "shorten"].includes(activity) ? "" : ` ${done}/${total} trials`;
  if (activity === "verdict") return `Verdict, ${ACTIVITIES[activity]}${count}`;
  if (activity === "measure") return `Measuring${count}`;
  return `${epoch === 0 ? "Baseline" : `Epoch ${epoch}`}, ${ACTIVITIES[activity]}${count}`;
}

/** A bar that redraws itself on a terminal, and plain lines in a log. */
export function progressView(stream: Stream, term: string | undefined): ProgressView {
  return stream.isTTY && term !== "dumb" ? bar(stream) : lines(stream);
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
