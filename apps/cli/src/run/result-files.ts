import { type RunOutcome, runResults } from "@whetstone/formats";

import { say } from "../output";
import { causeOf } from "../system-error";
import { watchForKill } from "./kill-watch";
import {
  appendCall,
  type ResultsFolder,
  replaceEarlierRun,
  resultsIn,
  saveBest,
  saveResults,
  saveTranscript,
} from "./results-folder";
import type { Finished } from "./runner";
import { revise, type SkillFiles } from "./skill-files";

/** Keeps a run's files up to date. A folder that stops taking files costs neither the run nor its printed result. */
export type ResultFiles = {
  addCall(line: string): void;
  save(soFar: RunOutcome): void;
  /** Saves for the last time, and says where. False when it could not. */
  close(outcome: RunOutcome, results: object, transcript: Finished["transcript"]): Promise<boolean>;
};

export function resultFiles(folder: ResultsFolder, files: SkillFiles): ResultFiles {
  let endWatch: (() => void) | undefined;
  let takesCalls = true;

  function complain(error: unknown): false {
    say(`error: Cannot write results to ${folder.path}: ${causeOf(error)}.`);
    return false;
  }

  function write(outcome: RunOutcome, results: object): void {
    saveResults(folder.path, results);
    if (outcome.state.config.method !== null)
      saveBest(folder.path, revise(files, outcome.state.best.documents));
  }

  return {
    addCall(line) {
      try {
        if (takesCalls) appendCall(folder.path, line);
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
        return complain(error);
      }
      say(`The results are in ${folder.path}.`);
      if (folder.path !== folder.destination) {
        say(`This run did not finish, so the earlier results in ${folder.destination} were kept.`);
      }
      return true;
    },
  };
}
