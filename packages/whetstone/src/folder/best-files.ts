import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import type { RunState } from "@whetstone/core";
import { withEditedFiles } from "@whetstone/formats";
import { GUIDANCE_FILE, RESULT_FOLDER, SKILL_FILE } from "@whetstone/formats/package";
import { patchOf } from "@whetstone/formats/patch";

import { revise, type SkillFiles } from "../input/skill-files";
import { RESULT_FILES, removeBestFiles } from "./results-folder";
import { stageFile } from "./staged-file";

type Versions = Pick<RunState, "config" | "original" | "best">;

/** The changes to SKILL.md and to guidance that lies beside it, under their names in the skill's folder. */
function documentChanges(files: SkillFiles, { original, best }: Versions): Parameters<typeof patchOf>[0] {
  const before = revise(files, { ...original.documents, description: files.ownDescription });
  return revise(files, best.documents).flatMap(({ document, path, revised }, index) => {
    if (dirname(path) !== dirname(files.skill.path)) return [];
    const name = files.zipped ? (document === "skill" ? SKILL_FILE : GUIDANCE_FILE) : basename(path);
    return { path: name, before: before[index]?.revised ?? null, after: revised };
  });
}

/** Saves the best version in a results folder. For an agent's run, that includes its changed files and a patch. */
export function saveBest(folder: string, files: SkillFiles, state: Versions): void {
  const { config, original, best } = state;
  for (const { document, revised } of revise(files, best.documents))
    stageFile(join(folder, RESULT_FILES[document]), revised).commit();
  if (config.harness !== "agent") return;
  removeBestFiles(folder);
  if (best.hash === original.hash) return;

  const { others = [] } = files;
  const changed = withEditedFiles(others, best.documents).filter((file) => !others.includes(file));
  const root = join(folder, RESULT_FOLDER);
  if (existsSync(root)) throw new Error(`${root} is in the way, and no run made it`);
  const changes = changed.map(({ path, bytes }) => ({
    path,
    before: others.find((file) => file.path === path)?.bytes ?? null,
    after: bytes,
  }));
  stageFile(
    join(folder, RESULT_FILES.patch),
    patchOf([...documentChanges(files, state), ...changes]),
  ).commit();
  for (const { path, bytes, executable } of changed) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes, { mode: executable ? 0o777 : 0o666 });
  }
}
