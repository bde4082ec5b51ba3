import {
  type Case,
  type Episode,
  ModelError,
  PathError,
  type Skill,
  type SkillFolder,
  stepsOf,
  type Workspace,
} from "@whetstone/core";

import { inWorkspace } from "../workspace/in-workspace";
import { bytesOf, isSkillFile, readIfAble, textOf } from "../workspace/text";

async function filesIn(workspace: Workspace): Promise<SkillFolder> {
  const files: [string, string | Uint8Array][] = [];
  for (const { path, size, link } of await workspace.list()) {
    const bytes = isSkillFile(path) || link !== undefined ? null : await readIfAble(workspace, path, size);
    if (bytes) files.push([path, textOf(bytes) ?? new Uint8Array(bytes)]);
  }
  return Object.fromEntries(files);
}

async function putBack(workspace: Workspace, files: Episode["files"] = {}): Promise<void> {
  const executable = new Set(
    (await workspace.list()).flatMap((entry) => (entry.executable ? entry.path : [])),
  );
  for (const [path, text] of Object.entries(files)) {
    const put =
      text === null
        ? workspace.remove(path)
        : workspace.write({ path, bytes: bytesOf(text), executable: executable.has(path) });
    await put.catch((cause: unknown) => {
      if (!(cause instanceof PathError)) throw cause;
      throw new ModelError(
        "rejected",
        `Your target function returned a file that cannot be put in the workspace. ${cause.message}`,
        { cause },
      );
    });
  }
}

/** Hands a function the workspace's files, and puts those that it returns there, so that the case's checks can run. */
export function onFiles(
  skill: Skill,
  testCase: Case,
  context: Parameters<typeof inWorkspace>[2],
  call: (files: SkillFolder) => Promise<Episode>,
): Promise<Episode> {
  return inWorkspace(skill, testCase, context, async (workspace) => {
    const given = await filesIn(workspace);
    const began = performance.now();
    const { files, ...episode } = await call(given);
    const durationMs = Math.round(performance.now() - began);
    await putBack(workspace, files);
    const turns = Math.max(1, stepsOf(episode).filter(({ kind }) => kind === "assistant").length);
    return { ...episode, turns, missing: [], durationMs };
  });
}
