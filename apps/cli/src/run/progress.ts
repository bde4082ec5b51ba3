import type { RunEvent } from "@whetstone/library";

type Progress = Extract<RunEvent, { type: "progress" }>;

type Stream = Pick<NodeJS.WriteStream, "isTTY" | "columns"> & { write(text: string): unknown };

export type ProgressView = {
  show(progress: Progress): void;
  /** Makes room for ordinary lines. */
  clear(): void;
};

const BAR_CHARS = 24;
const CLEAR_LINE = "\r\u001b[K";
const QUIET_MS = 10_000;
/** A rate limit holds calls back again and again, so the same reason is given only this often. */
const SAME_WAIT_MS = 60_000;

/** A bar that redraws itself on a terminal, and plain lines in a log. */
export function progressView(stream: Stream, term: string | undefined): ProgressView {
  const view = stream.isTTY && term !== "dumb" ? bar(stream) : lines(stream);
  let told = { message: "", atMs: Number.NEGATIVE_INFINITY };
  return {
    clear: view.clear,
    show(progress): void {
      const message = progress.waiting;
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
      const line = `${"█".repeat(filled).padEnd(BAR_CHARS, "░")} ${progress.text}`;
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
      stream.write(`${progress.text}\n`);
    },
    clear(): void {},
  };
}
