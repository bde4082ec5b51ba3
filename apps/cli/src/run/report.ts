import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { InputError } from "@whetstone/core";
import { type RunOutcome, renderReport } from "@whetstone/formats";

import { say } from "../output";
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
  /** Saves, unless it did a moment ago. */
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

async function openInBrowser(path: string): Promise<void> {
  // With no desktop, the opener would start a text browser in this terminal.
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  const { default: open } = await import("open");
  (await open(pathToFileURL(path).href)).on("error", () => say(`Open ${path} to watch the run.`));
}

export function openReport(choice: string | undefined, folder: ResultsFolder | null): Report {
  const watched = !isPath(choice) && process.stderr.isTTY === true;
  const places = placesOf(choice, folder, watched);
  let opened = !watched;
  let dueMs = 0;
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
      if (!opened) openInBrowser(resolve(path)).catch(() => say(`Open ${path} to watch the run.`));
      opened = true;
    } catch (error) {
      failure = error;
    }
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
      if (failure) say(`error: Cannot write the report to ${path}: ${causeOf(failure)}.`);
      else if (path !== undefined) say(`The report is ${path}.`);
      return failure === null;
    },
  };
}
