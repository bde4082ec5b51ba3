import { InputError, LIMITS, type Model, type PlannedRun, planRun } from "@whetstone/core";
import { looksLikeSkill, type RunSource } from "@whetstone/formats";

import type { RunCommand, RunFlags } from "../flags/flags";
import { notAvailable } from "../flags/unavailable";
import { openDataset } from "../input/dataset";
import { readInputFile } from "../input/file";
import { openModels } from "./models";
import { checkResultsFolder } from "./results-folder";
import { settingsFrom } from "./settings";
import { readSkillFiles, type SkillFiles } from "./skill-files";
import { checkWritable } from "./write-back";

export type Job = PlannedRun & {
  source: RunSource;
  files: SkillFiles;
  models: Map<string, Model>;
  warnings: string[];
};

/** Finds all bad input. It calls no model and writes nothing. */
export async function prepare(command: RunCommand, flags: RunFlags): Promise<Job> {
  const files = await readSkillFiles(flags);
  const dataset = await readInputFile(flags.evalSet, LIMITS.datasetBytes);
  if (looksLikeSkill(dataset.path, dataset.bytes)) {
    throw new InputError(`${dataset.path} is a skill. Give it to --skill-path, and a dataset to --eval-set.`);
  }
  const { reading, warnings } = openDataset(dataset, flags);
  if (reading.kind === "trigger") {
    throw notAvailable(
      `${dataset.path} is a trigger set, and running one`,
      "Use a task set: inputs with expected answers.",
    );
  }

  const settings = settingsFrom(command, flags);
  const planned = planRun(settings, reading.cases);
  const models = openModels(settings, flags.baseUrl);
  const documentPaths = [files.skill, files.guidance].flatMap((file) => file?.path ?? []);
  if (flags.write) checkWritable(documentPaths);
  checkResultsFolder(flags, [...documentPaths, dataset.path]);

  return {
    ...planned,
    source: { skill: files.name, skillPath: files.skill.path, datasetPath: dataset.path },
    files,
    models,
    warnings: [
      ...files.warnings,
      ...warnings.map((text) => `${dataset.path}: ${text}`),
      ...planned.plan.warnings,
    ],
  };
}
