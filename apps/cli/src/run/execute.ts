import {
  afterGrace,
  type Call,
  type EpochRecord,
  MemoryJournal,
  type Progress,
  type RunState,
  runToEnd,
  start,
  startingCandidates,
  type Trial,
} from "@whetstone/core";
import type { RunOutcome } from "@whetstone/formats";

import { say } from "../output";
import { describeEpoch, describeTrial } from "./describe";
import type { Job } from "./prepare";
import { progressView, STOPPING } from "./progress";
import { type LiveTranscript, liveTranscript } from "./transcript";

type Options = {
  createdAt: Date;
  verbose: boolean;
  signal: AbortSignal;
  /** Gets the run so far, after each epoch. */
  onEpoch(outcome: RunOutcome): void;
  /** Gets the transcript's line for each call as it ends. A run on a server keeps its calls there instead. */
  onCall?: (line: string) => void;
  /** Called often, so it is left to ask for the run so far. */
  onProgress(soFar: () => RunOutcome): void;
};

class ObservedJournal extends MemoryJournal {
  onTrial?: (trial: Trial) => void;
  transcript?: LiveTranscript;

  override finish(call: Call): void {
    super.finish(call);
    this.transcript?.addCall(call);
  }

  override saveTrial(trial: Trial): void {
    super.saveTrial(trial);
    this.transcript?.addTrial(trial);
    this.onTrial?.(trial);
  }
}

/** Runs the loop to its end, telling its progress on stderr. */
export async function execute(
  { config, cases, plan, source, caseOrder, files, baseline, models }: Job,
  { createdAt, verbose, signal, onEpoch, onCall, onProgress }: Options,
): Promise<{ outcome: RunOutcome; journal: MemoryJournal }> {
  const view = progressView(process.stderr, process.env.TERM);
  const tell = (...lines: string[]): void => {
    view.clear();
    say(...lines);
  };
  const journal = new ObservedJournal();
  journal.transcript = onCall && liveTranscript(cases, onCall);
  if (verbose && config.kind === "task") {
    const sealed = new Set(cases.sealed.map(({ id }) => id));
    journal.onTrial = (trial) => sealed.has(trial.caseId) || tell(describeTrial(trial));
  }

  let latest = start(config, files.documents, baseline);
  const epochs: EpochRecord[] = [];
  const candidates = startingCandidates(latest);
  const outcomeOf = (state: RunState, halt: RunOutcome["halt"]): RunOutcome => ({
    ...{ source, state, plan, epochs, candidates, cases, caseOrder, halt, createdAt },
    trials: journal.allTrials(),
    usage: journal.usage(),
    applied: false,
  });
  const show = (progress: Progress): void => {
    view.show(progress);
    onProgress(() => outcomeOf(latest, null));
  };
  const ports = { cases, models, journal, stop: signal, signal: afterGrace(signal), onProgress: show };
  signal.addEventListener("abort", () => tell(STOPPING));
  const { state, halt } = await runToEnd(latest, ports, (advance) => {
    latest = advance.state;
    if (advance.record === null) return;
    epochs.push(advance.record);
    candidates.push(...advance.candidates);
    if (advance.record.epoch > 0 || config.preset === "classic")
      tell(...describeEpoch(advance.record, verbose));
    onEpoch(outcomeOf(latest, null));
  }).finally(() => {
    view.clear();
    journal.transcript?.end();
  });
  return { outcome: outcomeOf(state, halt), journal };
}
