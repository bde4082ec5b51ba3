import { existsSync } from "node:fs";

import { type ListedSkill, OptionError, type WantedQuery } from "@whetstone/core";
import type { RunSource } from "@whetstone/formats";

import type { Given, RunFlags } from "../options/read";
import { blaming } from "../options/wording";
import { openDataset, readDatasetFile } from "./dataset";
import type { InputFile } from "./file";
import { type KeptCases, keptReading, type Reading } from "./kept-cases";
import { treeAround, treeOfSkill } from "./references";
import { readRivals } from "./rivals";
import { readBaseline, readSkillFiles, type SkillFiles } from "./skill-files";

/** The files that a run is given, read and checked. */
export type Inputs = {
  files: SkillFiles;
  baseline: Awaited<ReturnType<typeof readBaseline>>;
  dataset: InputFile;
  reading: Reading;
  /** Whether the cases also depend on files that the dataset names. */
  refersToFiles: boolean;
  rivals: ListedSkill[];
  /** Read only for a run that tunes a description in this process. */
  rivalQueries?: WantedQuery[];
  source: RunSource;
  warnings: string[];
  /** The paths that were read. No output of the run may overwrite them. */
  paths: string[];
};

export function requiredPaths({ skillPath, evalSet }: RunFlags): Record<"skillPath" | "evalSet", string> {
  if (skillPath === undefined) throw new OptionError("skill", "A run needs a skill. Give --skill-path.");
  if (evalSet === undefined)
    throw new OptionError(
      "cases",
      "A run needs a dataset, and none was found with the skill. Give --eval-set.",
    );
  return { skillPath, evalSet };
}

/** Reads a run's inputs. A skill's other files are read here only for a server, and `withAgentFiles` adds them for an agent. */
export async function readInputs(
  { flags, inline }: Pick<Given, "flags" | "inline">,
  kept?: KeptCases,
): Promise<Inputs> {
  const { skillPath, evalSet } = requiredPaths(flags);
  const whole = flags.server !== undefined;
  const files = await blaming("skill", () =>
    readSkillFiles({ ...flags, skillPath, inline: inline.skillPath, whole }),
  );
  const { dataset, reading, warnings, refersToFiles } = await blaming("cases", async () => {
    const file = inline.evalSet ? { path: evalSet, bytes: inline.evalSet } : await readDatasetFile(evalSet);
    const known = keptReading(file, kept);
    if (known) return { dataset: file, reading: known, warnings: [], refersToFiles: false };
    const onDisk = inline.skillPath ? undefined : skillPath;
    const tree = inline.evalSet ? treeOfSkill(onDisk) : treeAround(file.path, onDisk);
    return { dataset: file, ...openDataset(file, flags, tree) };
  });
  const baseline = await blaming("baseline", () => readBaseline(flags, { inline: inline.baseline, whole }));
  const rivals = await blaming("rivals", () =>
    readRivals(reading.kind === "trigger" ? flags.rivals : undefined),
  );

  return {
    ...{ files, dataset, reading, refersToFiles, rivals: rivals.skills },
    baseline,
    source: {
      skill: files.name,
      skillPath: files.skill.path,
      datasetPath: dataset.path,
      description: files.ownDescription,
    },
    warnings: [...files.warnings, ...warnings.map((text) => `${dataset.path}: ${text}`), ...rivals.warnings],
    paths: [...documentPaths(files), ...baseline.paths, dataset.path, ...reading.paths].filter((path) =>
      existsSync(path),
    ),
  };
}

export const documentPaths = ({ skill, guidance }: SkillFiles): string[] =>
  [skill, guidance].flatMap((file) => file?.path ?? []);
