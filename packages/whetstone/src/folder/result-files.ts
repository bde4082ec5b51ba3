import { type RunOutcome, runResults } from "@whetstone/formats";

import type { Teller } from "../events";
import type { SkillFiles } from "../input/skill-files";
import { causeOf } from "../system-error";
import { saveBest } from "./best-files";
import { watchForKill } from "./kill-watch";
import {
  appendCall,
  type ResultsFolder,
  replaceEarlierRun,
  resultsIn,
  saveResults,
  saveTranscript,
} from "./results-folder";

/** Keeps a run's files up to date. If the folder stops taking files, the run goes on and still returns its result. */
export type ResultFiles = {
  addCall(line: string): void;
  save(soFar: RunOutcome): void;
  /** Saves for the last time, and says where. False when it could not. */
  close(outcome: RunOutcome, results: object, transcript: () => Promise<Iterable<string>>): Promise<boolean>;
};

/**
 * A kill can leave the transcript short or torn, so a resumed run writes it again from `earlierCalls`. That is slow for
 * a large run, and waits until there is a line to add, so that it does not hold up the first calls.
 */
export function resultFiles(
  folder: ResultsFolder,
  files: SkillFiles,
  tell: Teller,
  earlierCalls?: Iterable<string>,
): ResultFiles {
  let unsaved = earlierCalls;
  let endWatch: (() => void) | undefined;
  let takesCalls = true;

  function complain(error: unknown): false {
    tell.error(`Cannot write results to ${folder.path}: ${causeOf(error)}.`);
    return false;
  }

  function write(outcome: RunOutcome, results: object): void {
    saveResults(folder.path, results);
    if (outcome.state.config.method !== null) saveBest(folder.path, files, outcome.state);
  }

  return {
    addCall(line) {
      try {
        if (!takesCalls) return;
        if (unsaved) saveTranscript(folder.path, unsaved);
        unsaved = undefined;
        appendCall(folder.path, line);
      } catch (error) {
        // The last line may be half written. The whole file is tried again at the end.
        takesCalls = complain(error);
      }
    },

    save(soFar) {
      try {
        endWatch ??= watchForKill(resultsIn(folder.path));
        write(soFar, runResults(soFar));
      } catch (error) {
        complain(error);
      }
    },

    async close(outcome, results, transcript) {
      try {
        write(outcome, results);
        endWatch?.();
        saveTranscript(folder.path, await transcript());
        if (!outcome.halt) replaceEarlierRun(folder);
      } catch (error) {
        endWatch?.();
        return complain(error);
      }
      tell.say(`The results are in ${folder.path}.`);
      if (folder.path !== folder.destination) {
        tell.say(`This run did not finish, so the earlier results in ${folder.destination} were kept.`);
      }
      return true;
    },
  };
}
