import {
  assertAffordable,
  assertMeasurable,
  type Documents,
  defaultPromptChars,
  InputError,
  LIMITS,
  type ListedSkill,
  type Model,
  type PlannedCost,
  type PlannedRun,
  planCost,
  planRun,
  type RunSettings,
} from "@whetstone/core";
import { looksLikeSkill, type RunSource } from "@whetstone/formats";

import type { RunCommand, RunFlags } from "../flags/flags";
import { openDataset } from "../input/dataset";
import { type InputFile, readInputFile } from "../input/file";
import { readRivals } from "../input/rivals";
import { idleFlagWarnings } from "./idle-flags";
import { openModels } from "./models";
import { checkReportPath } from "./report";
import { checkResultsFolder } from "./results-folder";
import { settingsFrom } from "./settings";
import { checkDescription, readBaseline, readSkillFiles, type SkillFiles } from "./skill-files";
import { checkWritable } from "./write-back";

export type Job = PlannedRun & {
  source: RunSource;
  caseOrder: string[];
  files: SkillFiles;
  cost: PlannedCost;
  baseline: Documents | undefined;
  models: Map<string, Model>;
  warnings: string[];
};

export type Inputs = Pick<Job, "files" | "source" | "warnings"> & {
  dataset: InputFile;
  reading: ReturnType<typeof openDataset>["reading"];
  baseline: Awaited<ReturnType<typeof readBaseline>>;
  rivals: ListedSkill[];
  settings: RunSettings;
};

/** Reads and checks all that a run is given, wherever it is to run. */
export async function readInputs(command: RunCommand, flags: RunFlags): Promise<Inputs> {
  const files = await readSkillFiles(flags);
  const dataset = await readInputFile(flags.evalSet, LIMITS.datasetBytes);
  if (looksLikeSkill(dataset.path, dataset.bytes)) {
    throw new InputError(`${dataset.path} is a skill. Give it to --skill-path, and a dataset to --eval-set.`);
  }
  const { reading, warnings } = openDataset(dataset, flags);
  const baseline = await readBaseline(flags);
  const rivals = await readRivals(reading.kind === "trigger" ? flags.rivals : undefined);
  const settings = {
    ...settingsFrom(command, reading.cases, flags),
    skillName: files.name ?? files.folderName,
    rivals: rivals.skills,
  };
  if (reading.kind === "trigger") checkDescription(files, command);
  const documentPaths = [files.skill, files.guidance].flatMap((file) => file?.path ?? []);
  const inputs = [...documentPaths, ...baseline.paths, dataset.path];
  if (flags.write) checkWritable(documentPaths);
  checkResultsFolder(flags, inputs);
  checkReportPath(flags.report, inputs);

  return {
    ...{ files, dataset, reading, baseline, settings },
    rivals: rivals.skills,
    source: {
      skill: files.name,
      skillPath: files.skill.path,
      datasetPath: dataset.path,
      description: files.ownDescription,
    },
    warnings: [...files.warnings, ...warnings.map((text) => `${dataset.path}: ${text}`), ...rivals.warnings],
  };
}

/** Finds all bad input. It calls no model and writes nothing. */
export async function prepare(command: RunCommand, flags: RunFlags): Promise<Job> {
  const { files, reading, baseline, settings, source, warnings } = await readInputs(command, flags);
  const maxPromptChars = settings.maxPromptChars ?? defaultPromptChars(files.documents);
  const planned = planRun({ ...settings, maxPromptChars }, reading.cases);
  assertMeasurable(planned.config, files.documents);
  assertAffordable(planned, files.documents, baseline.documents);
  const cost = planCost(planned, files.documents);

  return {
    ...planned,
    source,
    caseOrder: reading.cases.map(({ id }) => id),
    files,
    cost,
    baseline: baseline.documents,
    models: await openModels(planned.config, flags),
    warnings: [
      ...warnings,
      ...idleFlagWarnings(planned.config, flags),
      ...planned.plan.warnings,
      ...cost.warnings,
    ],
  };
}
