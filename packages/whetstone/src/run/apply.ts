import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { charCount, type RunConfig } from "@whetstone/core";
import { verdictCaseName } from "@whetstone/core/result";
import { counted, percent } from "@whetstone/core/wording";
import { type RunOutcome, sealedComparison } from "@whetstone/formats";

import type { Teller } from "../events";
import { saveBest } from "../folder/best-files";
import type { SkillFiles } from "../input/skill-files";
import { causeOf } from "../system-error";
import { ROUNDING } from "./gate";
import { type Written, writeBack } from "./write-back";

/** Why the best version may not be written over the skill, by what its run claims. Null when it may. */
const OBJECTIONS: Record<RunConfig["claim"], (outcome: RunOutcome) => string | null> = {
  better(outcome) {
    const sealed = sealedComparison(outcome);
    if (!sealed || sealed.after >= sealed.before - ROUNDING) return null;
    const { config } = outcome.state;
    return `${config.folds ? "the searches' best versions" : "the best version"} scored ${percent(sealed.after)} on ${counted(sealed.cases, verdictCaseName(config))}, below the original's ${percent(sealed.before)}`;
  },
  // Such a run takes text away, so it must show that this is harmless.
  no_worse: ({ state: { verdict } }) =>
    verdict === "no_worse" || verdict === "unchanged"
      ? null
      : `the verdict is ${verdict}, so the best version is not shown to be no worse`,
};

/** Does `--write`. When it refuses, the best is still saved: in `resultsFolder`, or else in a new one. */
export function applyBest(
  outcome: RunOutcome,
  files: SkillFiles,
  resultsFolder: string | null,
  tell: Teller,
): "written" | "not-written" | "refused" {
  const { state, halt } = outcome;
  if (halt) {
    tell.say("Nothing was written, because the run did not finish.");
    return "not-written";
  }
  try {
    const objection = OBJECTIONS[state.config.claim](outcome);
    if (objection !== null) throw new Error(objection);
    const chars = charCount(state.best.documents.description);
    if (state.config.kind === "trigger" && chars > state.config.maxDescChars) {
      throw new Error(
        `the description has ${chars} characters, and the limit is ${state.config.maxDescChars}`,
      );
    }
    const written = writeBack(files, state.best.documents);
    for (const file of written) tell.say(describeWritten(file));
    if (written.length > 0) return "written";
    // An earlier attempt at this run has saved the same text.
    if (state.best.hash !== state.original.hash) return "written";
    tell.say("Nothing was written, because nothing changed.");
    return "not-written";
  } catch (error) {
    const saved = resultsFolder ?? rescue(files, state);
    const { path } = error as NodeJS.ErrnoException;
    tell.error(`--write stopped${path ? ` at ${path}` : ""}: ${causeOf(error)}.`);
    tell.say(`The best version is in best_docs${saved ? `, and in ${saved}` : ""}.`);
    return "refused";
  }
}

function describeWritten({ path, backup, removed }: Written): string {
  if (backup === null) return `Wrote ${path}, which is new.`;
  return `${removed ? "Removed" : "Wrote"} ${path}. What it held before is in ${backup}.`;
}

function rescue(files: SkillFiles, state: RunOutcome["state"]): string | null {
  try {
    const folder = mkdtempSync(join(tmpdir(), "whetstone-"));
    saveBest(folder, files, state);
    return folder;
  } catch {
    // The printed JSON holds the best too, and must not be lost to a full disk.
    return null;
  }
}
