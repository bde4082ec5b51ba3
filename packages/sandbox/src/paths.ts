import { PathError, SKILLS_FOLDER, WORKSPACE_ROOT } from "@whetstone/core";

const MOST_LINKS = 40;
const MOST_NAME_BYTES = 255;
export const MOST_PATH_BYTES = 4096;

const SENTENCES = {
  missing: "does not exist.",
  outside: `is outside the workspace. Use a path inside ${WORKSPACE_ROOT}.`,
  "not-a-file": "is not a regular file, or a part of its path is not a folder.",
  "read-only": "is part of a skill, which is read-only. Write somewhere else in the workspace.",
  full: "cannot be written, because the workspace is full. Delete some files first.",
} satisfies Record<PathError["reason"], string>;

export function pathError(reason: PathError["reason"], path: string): PathError {
  return new PathError(reason, `${path} ${SENTENCES[reason]}`);
}

/** Gives the target of the link that these names lead to from the workspace, if there is a link. */
type ReadLink = (names: string[]) => string | undefined;

/** The names that lead from the workspace to a path, with no `..` and no link among them. */
function resolve(path: string, readLink: ReadLink, followsLast: boolean): string[] {
  if (path.includes("\0") || Buffer.byteLength(path) > MOST_PATH_BYTES) throw badName();
  const root = WORKSPACE_ROOT.slice(1);
  const split = (text: string) => text.split("/").filter((name) => name !== "" && name !== ".");
  const ahead = split(path);
  let reached = path.startsWith("/") ? [] : [root];
  let links = 0;

  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (Buffer.byteLength(name) > MOST_NAME_BYTES) throw badName();
    if (name === "..") {
      reached.pop();
      continue;
    }
    reached.push(name);
    if (reached[0] !== root) throw pathError("outside", path);
    if (reached.length === 1 || (ahead.length === 0 && !followsLast)) continue;

    const target = readLink(reached.slice(1));
    if (target === undefined) continue;
    if (++links > MOST_LINKS) throw new PathError("missing", `${path} leads into a loop of symbolic links.`);
    reached = target.startsWith("/") ? [] : reached.slice(0, -1);
    ahead.unshift(...split(target));
  }
  if (reached.length === 0) throw pathError("outside", path);
  return reached.slice(1);
}

function badName(): PathError {
  return new PathError("not-a-file", "The path is too long or holds a NUL character. Use another.");
}

/** Links are followed for as long as they stay in the workspace. */
export function namesToRead(path: string, readLink: ReadLink): string[] {
  const names = resolve(path, readLink, true);
  if (names.length === 0) throw pathError("not-a-file", path);
  return names;
}

/** A link at the end is itself what changes, so a check's file can never be steered onto the agent's answer. */
export function namesToChange(path: string, readLink: ReadLink): string[] {
  const names = resolve(path, readLink, false);
  if (names.length === 0) throw pathError("not-a-file", path);
  if (names[0] === SKILLS_FOLDER) throw pathError("read-only", path);
  return names;
}

/** Where commands see a skill's file. */
export function skillPath(path: string): string {
  const names = resolve(`${SKILLS_FOLDER}/${path}`, () => undefined, false);
  if (names[0] !== SKILLS_FOLDER || names.length < 2) throw pathError("outside", path);
  return [WORKSPACE_ROOT, ...names].join("/");
}

export function byPath(one: { path: string }, other: { path: string }): number {
  return one.path < other.path ? -1 : 1;
}
