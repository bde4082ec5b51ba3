import { realpathSync, statSync } from "node:fs";
import { type CaseUse, type PlannedRun, start } from "@whetstone/core";

import { type Header, JOURNAL_VERSION } from "../folder/journal-file";
import type { InputFile } from "../input/file";
import type { Inputs } from "../input/inputs";
import { casesToKeep } from "../input/kept-cases";
import { type SkillFiles, zipOfSkill } from "../input/skill-files";
import { withoutHeaderValues } from "../options/headers";
import type { Functions } from "../options/plugin";
import { type Given, withAbsolutePaths } from "../options/read";
import { hashInputs } from "./input-hashes";

/** A path that can be read only once, such as a pipe's. */
const isPipe = (path: string): boolean => {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
};

/** The inputs that a resume could not read from their paths. Of a skill, only the files that the run uses are kept. */
function inputsToKeep({ inline }: Given, { files, baseline, dataset }: Inputs): Header["inline"] {
  const isLost = (name: keyof Given["inline"], { path }: InputFile): boolean =>
    name in inline || isPipe(path);
  const zipOfUsed = (skill: SkillFiles): Uint8Array =>
    zipOfSkill(skill.documents.otherFiles === undefined ? { ...skill, others: [] } : skill);
  const kept = {
    skillPath: isLost("skillPath", files.skill) && zipOfUsed(files),
    baseline: baseline.files && isLost("baseline", baseline.files.skill) && zipOfUsed(baseline.files),
    evalSet: isLost("evalSet", dataset) && dataset.bytes,
  };
  return Object.fromEntries(
    Object.entries(kept).flatMap(([name, bytes]) =>
      bytes ? [[name, Buffer.from(bytes).toString("base64")]] : [],
    ),
  );
}

type NewRun = {
  given: Given;
  functions: Functions;
  inputs: Inputs;
  planned: PlannedRun;
  /** The folder that the journal is for. Null for a run that keeps none. */
  home: string | null;
  now: Date;
};

/** The first line of a run's journal: all that a resume needs to know of how it began. */
export function headerOf({
  given,
  functions,
  inputs,
  planned: { config, cases, plan },
  home,
  now,
}: NewRun): Header {
  const idsOf = (use: CaseUse): string[] => cases[use].map(({ id }) => id);
  return {
    journal: JOURNAL_VERSION,
    createdAt: now.toISOString(),
    flags: withoutHeaderValues(withAbsolutePaths(given)),
    inline: inputsToKeep(given, inputs),
    source: inputs.source,
    home: home === null ? "" : realpathSync(home),
    hashes: hashInputs(inputs, functions),
    dataset: home === null || inputs.refersToFiles ? undefined : casesToKeep(inputs.dataset, inputs.reading),
    split: {
      train: idsOf("train"),
      validation: idsOf("validation"),
      sealed: idsOf("sealed"),
      measured: idsOf("measured"),
    },
    questions: [...cases.questions],
    plan,
    state: start(config, inputs.files.documents, inputs.baseline.documents),
  };
}
