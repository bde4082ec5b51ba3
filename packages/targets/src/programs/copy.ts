// Moves a workspace's files to a folder of this machine and back. All that is in either may be hostile, so no link is
// followed and only plain files are opened.

import { hash } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { lstat, mkdir, readdir, readFile, readlink, realpath, symlink, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import {
  ModelError,
  PathError,
  SKILLS_FOLDER,
  WORKSPACE_ROOT,
  type Workspace,
  type WorkspaceFile,
} from "@whetstone/core";

const MOST_MB = 256;
const MOST_ENTRIES = 20_000;
const COMMAND_MS = 60_000;

/** What each path held when it was copied out. Equal prints mean equal content. */
export type Prints = Map<string, string>;

const FOLDER = "folder";
const linkPrint = (target: string): string => `link ${target}`;
const filePrint = ({ bytes, executable = false }: WorkspaceFile): string =>
  `${executable} ${hash("sha256", bytes)}`;

const isSkills = (path: string): boolean => path.split("/")[0] === SKILLS_FOLDER;
export const isWithin = (folder: string, path: string): boolean =>
  `${path}${sep}`.startsWith(join(folder, sep));
export const shellQuoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function placeIn(folder: string, path: string): string {
  const place = resolve(/* turbopackIgnore: true */ folder, path);
  if (isWithin(folder, place)) return place;
  throw new ModelError("left-out", `The path ${path} leads out of the workspace.`);
}

/** `folder` must hold no link yet. */
export async function putFile(folder: string, { path, bytes, executable }: WorkspaceFile): Promise<void> {
  const place = placeIn(folder, path);
  await mkdir(dirname(place), { recursive: true });
  await writeFile(place, bytes, { mode: executable ? 0o755 : 0o644 });
}

/** A listing has only files, yet git needs its empty folders, and a set-up may make one for the agent's output. */
async function emptyFolders(workspace: Workspace, signal: AbortSignal): Promise<string[]> {
  const { stdout } = await workspace.run("find . -type d -empty", { timeoutMs: COMMAND_MS, signal });
  return stdout.split("\n").flatMap((line) => (line.startsWith("./") ? line.slice(2) : []));
}

export async function copyOut(
  workspace: Workspace,
  folder: string,
  hasSetup: boolean,
  signal: AbortSignal,
): Promise<Prints> {
  const prints: Prints = new Map();
  const entries = (await workspace.list()).filter(({ path }) => !isSkills(path));
  // Programs let commands write to the repository that such a file names.
  if (entries.some(({ path }) => path === ".git" || path === ".git/commondir")) {
    throw new ModelError(
      "left-out",
      "Its .git points to another repository, which an agent program could then change.",
    );
  }
  for (const path of hasSetup ? await emptyFolders(workspace, signal) : []) {
    if (isSkills(path)) continue;
    await mkdir(placeIn(folder, path), { recursive: true });
    prints.set(path, FOLDER);
  }
  for (const { path, size, executable, link } of entries) {
    await mkdir(dirname(placeIn(folder, path)), { recursive: true });
    if (link !== undefined) continue;
    const file = { path, executable, bytes: await workspace.read(path, size) };
    await putFile(folder, file);
    prints.set(path, filePrint(file));
  }
  // Links come last, so that nothing is written through one.
  const links = entries.flatMap(({ path, link }) => (link === undefined ? [] : { path, link }));
  for (const { path, link } of links) {
    const target = isWithin(WORKSPACE_ROOT, link) ? folder + link.slice(WORKSPACE_ROOT.length) : link;
    await symlink(target, placeIn(folder, path));
    prints.set(path, linkPrint(target));
  }
  for (const { path } of links) await assertStaysIn(folder, path);
  return prints;
}

/** The program itself is not in a sandbox, and reads some files of its working folder by name. */
async function assertStaysIn(folder: string, path: string): Promise<void> {
  const place = placeIn(folder, path);
  const target = await realpath(/* turbopackIgnore: true */ place).catch(async () =>
    resolve(/* turbopackIgnore: true */ dirname(place), await readlink(/* turbopackIgnore: true */ place)),
  );
  if (isWithin(folder, target)) return;
  throw new ModelError(
    "left-out",
    `Its set-up leaves ${path}, a link that leads out of the workspace, where an agent program could follow it.`,
  );
}

/** Every file, link and empty folder, by its relative path. Throws when there is more than an episode may leave. */
export async function entriesOf(folder: string): Promise<Map<string, Stats>> {
  const entries = new Map<string, Stats>();
  const folders = [folder];
  let [bytes, count] = [0, 0];
  for (const parent of folders) {
    // While the program runs, a file can go between the listing and the look at it.
    const names = await readdir(parent).catch(() => []);
    if (names.length === 0 && parent !== folder) {
      const stats = await lstat(parent).catch(() => null);
      if (stats) entries.set(relative(folder, parent), stats);
    }
    for (const place of names.map((name) => join(parent, name))) {
      const stats = await lstat(place).catch(() => null);
      if (stats?.isDirectory()) folders.push(place);
      else if (stats?.isFile() || stats?.isSymbolicLink()) entries.set(relative(folder, place), stats);
      [bytes, count] = [bytes + (stats?.size ?? 0), count + 1];
      if (bytes > MOST_MB * 2 ** 20 || count > MOST_ENTRIES) {
        const most = `${MOST_MB} MB or ${MOST_ENTRIES.toLocaleString("en-US")} files`;
        throw new ModelError("rejected", `The agent's folder grew past ${most}, so its work was not graded.`);
      }
    }
  }
  return entries;
}

/** What a program's own sandbox puts in the working folder, to stop commands from making files of those names. */
function isPlaceholder(path: string, stats: Stats): boolean {
  if (stats.isDirectory()) return /^\.(claude|codex|agents|aws|git$)/.test(path);
  return stats.isFile() && stats.size === 0 && (stats.mode & 0o222) === 0 && path.startsWith(".");
}

async function fileAt(folder: string, path: string, { mode }: Stats): Promise<WorkspaceFile> {
  const flag = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  return { path, bytes: await readFile(join(folder, path), { flag }), executable: (mode & 0o100) !== 0 };
}

/** Gives the workspace the folder's changes. No process may be left that can change the folder. */
export async function copyBack(
  folder: string,
  before: Prints,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<void> {
  const now = await entriesOf(folder);
  const folders = new Set([...now.keys()].flatMap((path) => parentsOf(path)));
  for (const path of before.keys()) {
    // The highest folder that is gone goes with all that it held.
    const gone = [...parentsOf(path), path].find((each) => !now.has(each) && !folders.has(each));
    if (gone !== undefined || (folders.has(path) && before.get(path) !== FOLDER))
      await workspace.remove(gone ?? path);
  }
  const commands: string[] = [];
  for (const [path, stats] of now) {
    if (isSkills(path) || (!before.has(path) && isPlaceholder(path, stats))) continue;
    const file = stats.isFile() ? await fileAt(folder, path, stats) : null;
    const link = stats.isSymbolicLink() ? await readlink(join(folder, path)) : null;
    if (before.get(path) === (file ? filePrint(file) : link === null ? FOLDER : linkPrint(link))) continue;
    await workspace.remove(path);
    if (file) await workspace.write(file);
    else if (link === null) commands.push(`mkdir -p ${shellQuoted(`./${path}`)}`);
    else {
      const target = isWithin(folder, link) ? WORKSPACE_ROOT + link.slice(folder.length) : link;
      const [parent, place] = [dirname(path), path].map((each) => shellQuoted(`./${each}`));
      commands.push(`mkdir -p ${parent}`, `ln -s ${shellQuoted(target.replace(/^-/, "./-"))} ${place}`);
    }
  }
  // A workspace takes only files from outside, so links and empty folders are made in its sandbox.
  while (commands.length > 0) {
    const { exitCode, stderr } = await workspace.run(commands.splice(0, 100).join(" && "), {
      timeoutMs: COMMAND_MS,
      signal,
    });
    if (exitCode !== 0) throw new PathError("full", stderr);
  }
}

/** From the highest down. */
function parentsOf(path: string): string[] {
  const parts = path.split("/");
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
}
