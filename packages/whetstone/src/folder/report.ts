import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

import { InputError } from "@whetstone/core";
import { type RunOutcome, renderReport } from "@whetstone/formats";

import type { Teller } from "../events";
import { causeOf } from "../system-error";
import { checkFolder, type ResultsFolder, reportIn } from "./results-folder";
import { stageFile } from "./staged-file";

const REFRESH_MS = 5000;
/** A large run's report is slow to make, and must not take more than a twentieth of the time. */
const REST_RATIO = 20;

const isPath = (choice: string | undefined): choice is string =>
  choice !== undefined && choice !== "auto" && choice !== "none";

/** Throws an `InputError` when `--report PATH` could not be written, or would replace an input. */
export function checkReportPath(choice: string | undefined, inputs: readonly string[]): void {
  if (!isPath(choice)) return;
  try {
    checkFolder(dirname(choice));
    if (/[\\/]$/.test(choice)) throw new Error("it names a folder");
    if (!existsSync(choice)) return;
    if (!statSync(choice).isFile()) throw new Error("it is not a file");
    accessSync(choice, constants.W_OK);
    const isSame = (input: string): boolean =>
      statSync(input).isFile() && realpathSync(input) === realpathSync(choice);
    if (inputs.some(isSame)) throw new Error("the run reads that file");
  } catch (cause) {
    throw new InputError(`Cannot write the report to ${choice}: ${causeOf(cause)}. Choose another path.`, {
      cause,
    });
  }
}

export type Report = {
  save(outcome: RunOutcome): void;
  /** Saves the report, unless it was saved a moment ago. */
  refresh(soFar: () => RunOutcome): void;
  /** Saves for the last time, and says where. False when it could not. */
  close(outcome: RunOutcome): boolean;
};

/** The report's present paths. A browser is sent to the first, and the last is the one that is kept. */
function placesOf(
  choice: string | undefined,
  folder: ResultsFolder | null,
  watched: boolean,
): () => string[] {
  if (isPath(choice)) return () => [choice];
  if (choice === "none") return () => [];
  // A browser would lose a report that moves when the run ends.
  const staysPut = folder !== null && folder.path === folder.destination;
  const temporary = watched && !staysPut ? [mkdtempSync(join(tmpdir(), "whetstone-"))] : [];
  return () => [...temporary, ...(folder ? [folder.path] : [])].map(reportIn);
}

export function openReport(
  choice: string | undefined,
  folder: ResultsFolder | null,
  watched: boolean,
  tell: Teller,
): Report {
  const places = placesOf(choice, folder, watched);
  let announced = false;
  // A report is slow to make, and the run's first calls should not wait for one that nobody is watching.
  let dueMs = watched ? 0 : performance.now() + REFRESH_MS;
  let failure: unknown = null;

  function save(outcome: RunOutcome): void {
    const [path] = places();
    if (path === undefined) return;
    const beganMs = performance.now();
    try {
      const page = renderReport(outcome);
      for (const place of places()) {
        mkdirSync(dirname(resolve(place)), { recursive: true });
        stageFile(place, page).commit();
      }
      failure = null;
    } catch (error) {
      failure = error;
    }
    if (failure === null && !announced)
      tell.emit({ type: "report", path: resolve(path), text: `Open ${path} to watch the run.` });
    announced ||= failure === null;
    dueMs = performance.now() + Math.max(REFRESH_MS, REST_RATIO * (performance.now() - beganMs));
  }

  return {
    save,
    refresh(soFar) {
      if (performance.now() >= dueMs && places().length > 0) save(soFar());
    },
    close(outcome) {
      save(outcome);
      const path = places().at(-1);
      if (failure) tell.error(`Cannot write the report to ${path}: ${causeOf(failure)}.`);
      else if (path !== undefined) tell.say(`The report is ${path}.`);
      return failure === null;
    },
  };
}
