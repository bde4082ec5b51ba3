import { type EpochRecord, MemoryJournal, type RunState, runToEnd, start, type Trial } from "@whetstone/core";
import type { RunOutcome } from "@whetstone/formats";

import { say } from "../output";
import { describeEpoch, describeTrial } from "./describe";
import type { Job } from "./prepare";
import { progressView } from "./progress";

type Options = {
  createdAt: Date;
  verbose: boolean;
  signal: AbortSignal;
  /** Gets the run so far, after each epoch. */
  onEpoch(outcome: RunOutcome): void;
};

class ObservedJournal extends MemoryJournal {
  onTrial?: (trial: Trial) => void;

  override saveTrial(trial: Trial): void {
    super.saveTrial(trial);
    this.onTrial?.(trial);
  }
}

/** Runs the loop to its end, telling its progress on stderr. */
export async function execute(
  { config, cases, plan, source, files, models }: Job,
  { createdAt, verbose, signal, onEpoch }: Options,
): Promise<{ outcome: RunOutcome; journal: MemoryJournal }> {
  const view = progressView(process.stderr, process.env.TERM);
  const tell = (...lines: string[]): void => {
    view.clear();
    say(...lines);
  };
  const journal = new ObservedJournal();
  if (verbose) journal.onTrial = (trial) => tell(describeTrial(trial));

  const epochs: EpochRecord[] = [];
  const outcomeOf = (state: RunState, halt: RunOutcome["halt"]): RunOutcome => {
    return { source, state, plan, epochs, usage: journal.usage(), halt, applied: false, createdAt };
  };
  const ports = { cases, models, journal, signal, onProgress: view.show };
  const { state, halt } = await runToEnd(start(config, files.documents), ports, ({ state, record }) => {
    if (record === null) return;
    epochs.push(record);
    tell(...describeEpoch(record, verbose));
    onEpoch(outcomeOf(state, null));
  }).finally(view.clear);
  return { outcome: outcomeOf(state, halt), journal };
}
