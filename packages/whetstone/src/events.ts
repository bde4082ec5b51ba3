import type { Activity, EpochOutcome } from "@whetstone/core";
import type { PlanResult, RunResult } from "@whetstone/formats";

/** Something that happened in a run. `text` says it as the command line does, and may have several lines. */
export type RunEvent = { text: string } & (
  | { type: "plan"; plan: PlanResult }
  /** `waiting` says what the calls are being held back by, such as a rate limit. Epoch 0 is the starting score. */
  | {
      type: "progress";
      epoch: number;
      /** In a run in folds, the search from 1 to 4 that the epoch belongs to. */
      search?: number;
      activity: Activity;
      done: number;
      total: number;
      waiting: string | null;
    }
  /** Sent only with `verbose`. The score is null for a trial that is unjudged. */
  | { type: "trial"; caseId: string; model: string; score: number | null }
  | { type: "epoch"; epoch: number; search?: number; outcome: EpochOutcome }
  /** The HTML report has been written for the first time, and can be opened to watch the run. */
  | { type: "report"; path: string }
  /** An `error` is a file that could not be written. The run goes on, and its exit code is 1. */
  | { type: "message" | "warning" | "error" }
  /** The last event. `exitCode` is the one that the command line ends with. */
  | { type: "end"; result: RunResult; exitCode: 0 | 1 | 3 }
);

/** How the library's parts tell their caller what is going on. The library itself prints nothing. */
export type Teller<Event = RunEvent> = {
  emit(event: Event): void;
  say(...lines: string[]): void;
  warn(...messages: string[]): void;
  error(text: string): void;
};

type Said = { type: "message" | "warning" | "error"; text: string };

export function tellerOf<Event = RunEvent>(emit: (event: Event | Said) => void): Teller<Event> {
  return {
    emit,
    say(...lines) {
      if (lines.length > 0) emit({ type: "message", text: lines.join("\n") });
    },
    warn(...messages) {
      for (const text of messages) emit({ type: "warning", text });
    },
    error: (text) => emit({ type: "error", text }),
  };
}
