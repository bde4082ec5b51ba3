import { type Case, chooseHarness } from "@whetstone/core";
import { filesForRun, sha256 } from "@whetstone/formats/package";

import { folderOf, withAgentFiles } from "../input/agent-inputs";
import type { Inputs } from "../input/inputs";
import { readSkillFiles, type SkillFiles } from "../input/skill-files";
import type { RunFlags } from "../options/read";
import type { RunRequest } from "../plan/prepare";

/** A run's inputs, and the skill and the baseline to upload for it. */
export type Upload = { inputs: Inputs; skill: SkillFiles; baseline: SkillFiles | undefined };

/**
 * The skill's whole folder, less the files that only this machine knows to keep from an agent, such as those that the
 * dataset was read from. The server leaves out the rest by the same rules as a run here. `seen` is the skill as an agent
 * would get it here.
 */
async function folderToUpload(
  {
    path = "",
    plain,
    seen = plain,
  }: { path: string | undefined; plain: SkillFiles; seen: SkillFiles | undefined },
  { evalSet }: RunFlags,
  cases: readonly Case[],
): Promise<SkillFiles> {
  const folder = await folderOf(path, plain);
  if (folder === null) return plain;
  const others =
    plain.others ?? (await readSkillFiles({ skillPath: folder, evalSet, whole: true })).others ?? [];
  const hashed = others.map((file) => ({ ...file, hash: sha256(file.bytes) }));
  const given = new Set(seen.others?.map((file) => file.path));
  const hidden = filesForRun(plain.skill.bytes, hashed, cases).filter((file) => !given.has(file.path));
  return { ...plain, tracked: seen.tracked, others: hashed.filter((file) => !hidden.includes(file)) };
}

/** What to upload, so that the server chooses the harness and the agent's files as a run here would. */
export async function uploadFor({ inputs: plain, settings }: RunRequest, flags: RunFlags): Promise<Upload> {
  const { files, baseline, reading } = plain;
  if (chooseHarness({ ...settings, agentFiles: 1 }, reading.cases).harness === "chat") {
    return { inputs: plain, skill: files, baseline: baseline.files };
  }
  const inputs = await withAgentFiles(plain, flags);
  const own = { path: flags.skillPath, plain: files, seen: inputs.files };
  const other = baseline.files && {
    path: flags.baseline,
    plain: baseline.files,
    seen: inputs.baseline.files,
  };
  return {
    inputs,
    skill: await folderToUpload(own, flags, reading.cases),
    baseline: other && (await folderToUpload(other, flags, reading.cases)),
  };
}
