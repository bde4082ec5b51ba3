import { dirname } from "node:path";

import { type Documents, hashDocuments, hashOf, InputError } from "@whetstone/core";

import type { Header } from "../folder/journal-file";
import type { FolderStore } from "../folder/store";
import type { Inputs } from "../input/inputs";
import type { SkillFiles } from "../input/skill-files";
import type { Functions } from "../options/plugin";
import type { RunFlags } from "../options/read";

/** What a journal keeps of the inputs that its state does not hold. */
export function hashInputs(
  { reading, rivals, rivalQueries }: Inputs,
  { pluginHash }: Functions,
): Header["hashes"] {
  return {
    cases: hashOf(reading.cases),
    rivals: hashOf(rivals),
    rivalQueries: rivalQueries && hashOf(rivalQueries),
    plugin: pluginHash,
  };
}

/** Names the part of a skill that is in none of these versions, or gives null when it is one of them. */
function changedPart(files: SkillFiles, versions: readonly Documents[]): string | null {
  const { documents, ownDescription, skill, guidance } = files;
  // The other files are compared as they were before `--write`, by `otherFiles`.
  const hashes = versions.map(({ files: _edited, ...version }) => hashDocuments(version));
  // `--write` may have saved a new description, which `--description` now hides.
  if (
    [documents, { ...documents, description: ownDescription }].some((each) =>
      hashes.includes(hashDocuments(each)),
    )
  )
    return null;
  if (versions.every(({ otherFiles }) => otherFiles !== documents.otherFiles))
    return `A file of the skill in ${dirname(skill.path)}`;
  if (versions.every((each) => each.guidance !== documents.guidance))
    return guidance?.path ?? "The skill's guidance";
  return skill.path;
}

/** Refuses to go on with other inputs, since the scores from before and after the change could not be added up. */
export function assertUnchanged(
  store: FolderStore,
  inputs: Inputs,
  now: Header["hashes"],
  flags: RunFlags,
): void {
  const { state: first } = store.header;
  const { hashes } = store.standing;
  // `--write` saves a version that the run itself has made, which is no change of its input.
  const versions = [first.best, ...(flags.write ? store.bests : [])].map(({ documents }) => documents);
  // A plugin that has given no score yet may be mended, and the run resumed.
  const hasScores = store.allTrials().some(({ outcome }) => outcome.kind === "judged");
  const changed = [
    changedPart(inputs.files, versions),
    inputs.baseline.files && changedPart(inputs.baseline.files, [first.original.documents]),
    now.cases !== hashes.cases &&
      `${inputs.dataset.path}${inputs.refersToFiles ? ", or a file that it uses," : ""}`,
    now.rivals !== hashes.rivals && `A rival in ${flags.rivals}`,
    now.rivalQueries !== hashes.rivalQueries && `A rival's trigger suite in ${flags.rivals}`,
    hashes.plugin !== undefined && now.plugin !== hashes.plugin && hasScores && flags.plugin,
  ].find(Boolean);
  if (changed) {
    throw new InputError(
      `${changed} has changed since the run began, so the run cannot go on. Put it back as it was, or start a new run.`,
    );
  }
}
