import type { PlannedCost, PlannedRun } from "@whetstone/core";
import type { RunOutcome, RunResult } from "@whetstone/formats";

import type { Teller } from "../events";
import type { Inputs } from "../input/inputs";

/** How a run is followed while it goes on. */
export type Following = {
  verbose: boolean;
  signal: AbortSignal;
  tell: Teller;
  /** Gets the run so far, after each epoch. */
  onEpoch(outcome: RunOutcome): void;
  /** Gets the transcript's line for each call as it ends. A run on a server keeps its calls there instead. */
  onCall?: (line: string) => void;
  /** It is called often, so it asks for the run so far only when it needs that. */
  onProgress(soFar: () => RunOutcome): void;
};

export type Finished = {
  outcome: RunOutcome;
  transcript(): Promise<Iterable<string>>;
  /** Added to the result. */
  json?: Pick<RunResult, "run_number" | "run_url">;
  /** Called once `--write` has saved the best version. */
  onWritten?(): Promise<void>;
  /** The fault that stopped the run. It is thrown once the results so far have been saved. */
  fault?: unknown;
};

/** A run that has been checked and planned, to take place here or on a server. */
export type Runner = Pick<PlannedRun, "config" | "plan"> &
  Pick<Inputs, "files" | "source"> & {
    cost: PlannedCost;
    warnings: string[];
    execute(following: Following): Promise<Finished>;
    /** Frees what the run holds, once its results have been written. */
    close?(): void;
  };
