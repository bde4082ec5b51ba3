import {
  assertAffordable,
  assertMeasurable,
  defaultPromptChars,
  NO_CHECK,
  type PlannedRun,
  planRun,
  type RunSettings,
} from "@whetstone/core";

import { checkReportPath } from "../folder/report";
import { checkResultsFolder } from "../folder/results-folder";
import { documentPaths, type Inputs, readInputs, requiredPaths } from "../input/inputs";
import { checkDescription } from "../input/skill-files";
import type { RunCommand } from "../options/flags";
import type { Given, RunFlags } from "../options/read";
import type { Plugin } from "../options/types";
import { checkWritable } from "../run/write-back";
import { readsFiles, settingsOf, targetsOf } from "./settings";

/** A run's inputs and settings, checked as far as they can be without knowing where it is to run. */
export type RunRequest = { inputs: Inputs; settings: RunSettings };

/** Throws unless the run will be able to write all that it is asked to. */
export function checkOutputs(flags: RunFlags, { files, paths }: Inputs): void {
  if (flags.write) checkWritable(documentPaths(files));
  checkResultsFolder(flags, paths);
  checkReportPath(flags.report, paths);
}

export async function readRequest(command: RunCommand, given: Given, functions: Plugin): Promise<RunRequest> {
  const { flags } = given;
  requiredPaths(flags);
  const inputs = await readInputs(given, readsFiles(targetsOf(flags, functions)));
  const settings = settingsOf(command, flags, functions, inputs);
  if (inputs.reading.kind === "trigger") checkDescription(inputs.files, command);
  checkOutputs(flags, inputs);
  // With graders of the user's own, a case that has no check is run like any other.
  const warnings = inputs.warnings.filter((text) => !(functions.graders?.length && text.includes(NO_CHECK)));
  return { inputs: { ...inputs, warnings }, settings };
}

/** Plans a run in this process. It calls no model and writes nothing. */
export function planHere({ inputs, settings }: RunRequest): PlannedRun {
  const { files, reading, baseline } = inputs;
  const maxPromptChars = settings.maxPromptChars ?? defaultPromptChars(files.documents);
  const planned = planRun({ ...settings, maxPromptChars }, reading.cases);
  assertMeasurable(planned.config, files.documents);
  assertAffordable(planned, files.documents, baseline.documents);
  return planned;
}
