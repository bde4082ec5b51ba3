import { PathError, SKILLS_FOLDER, type Workspace } from "@whetstone/core";

/** The text of some bytes, or undefined when they are binary. With `cut`, they may end inside a character. */
export function textOf(bytes: Uint8Array, cut = false): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes, { stream: cut });
  } catch {
    return undefined;
  }
}

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Null when the file cannot be read, as when it is a link that leads outside. */
export function readIfAble(
  workspace: Workspace,
  path: string,
  mostBytes: number,
): Promise<Uint8Array | null> {
  return workspace.read(path, mostBytes).catch((error: unknown) => {
    if (error instanceof PathError) return null;
    throw error;
  });
}

export const isSkillFile = (path: string): boolean => path.startsWith(`${SKILLS_FOLDER}/`);

/** Whether programs keep the path for themselves. Such files are left out of diffs and searches. */
export const isByProduct = (path: string): boolean => /(^|\/)(\.git|node_modules|__pycache__)\//.test(path);
