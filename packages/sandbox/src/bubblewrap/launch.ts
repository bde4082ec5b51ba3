import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, writeFileSync, writeSync } from "node:fs";
import type { Duplex } from "node:stream";
import { SKILLS_FOLDER, WORKSPACE_ROOT, type WorkspaceFile } from "@whetstone/core";
import { AGENT_ID, ENVIRONMENT } from "../environment";
import { BUBBLEWRAP_DISK_BYTES, MB } from "../limits";
import { openNameless } from "../nameless-file";
import { skillPath } from "../paths";
import { type Layout, OWN_SETTINGS } from "./layout";
import { seccompFilter } from "./seccomp";
import { SUPERVISOR } from "./supervisor";

/** The programs that start a sandbox. Only root has `setpriv`, to run commands as another user. */
export type Programs = { bwrap: string; bash: string; setpriv?: string };

/** The kernel never limits root's processes, and root owns the machine's files. So root's commands run as this user. */
export const NOBODY = 65534;

const INFO_FD = 3;
const USERS_FD = 4;
const FIRST_DATA_FD = 5;
const SHARED_MEMORY_BYTES = 64 * MB;

function fileHolding(bytes: Uint8Array): number {
  const file = openNameless();
  try {
    for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, bytes.length - done, done);
    return file;
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

function memoryFolder(folder: string, bytes: number, permissions: string): string[] {
  return ["--perms", permissions, "--size", String(bytes), "--tmpfs", folder];
}

function asUser({ setpriv }: Programs): string[] {
  if (!setpriv) return ["--uid", String(AGENT_ID), "--gid", String(AGENT_ID), "--"];
  return [
    ...["--userns-block-fd", String(USERS_FD), "--cap-drop", "ALL"],
    ...["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--"],
    ...[setpriv, `--reuid=${AGENT_ID}`, `--regid=${AGENT_ID}`, "--clear-groups", "--inh-caps=-all"],
    // A change of user would otherwise undo --die-with-parent.
    "--pdeathsig=KILL",
  ];
}

/** Starts bwrap with the supervisor in it. Call `admit` next. */
export function launch(programs: Programs, layout: Layout, skills: readonly WorkspaceFile[]): ChildProcess {
  const skillsFolder = `${WORKSPACE_ROOT}/${SKILLS_FOLDER}`;
  const data: number[] = [];
  const pass = (bytes: Uint8Array) => String(FIRST_DATA_FD + data.push(fileHolding(bytes)) - 1);
  const copy = (file: WorkspaceFile) => [
    ...["--perms", file.executable ? "0755" : "0644"],
    ...["--file", pass(file.bytes), file.path],
  ];

  try {
    const args = [
      ...["--unshare-all", "--unshare-user", "--hostname", "sandbox"],
      ...["--as-pid-1", "--die-with-parent", "--new-session", "--info-fd", String(INFO_FD)],
      ...["--seccomp", pass(seccompFilter({ unixSockets: !layout.hasMounts }))],
      ...["--proc", "/proc", "--dev", "/dev"],
      ...memoryFolder("/dev/shm", SHARED_MEMORY_BYTES, "1777"),
      ...memoryFolder("/tmp", BUBBLEWRAP_DISK_BYTES, "1777"),
      ...memoryFolder(WORKSPACE_ROOT, BUBBLEWRAP_DISK_BYTES, "0755"),
      ...layout.args,
      ...Object.entries(OWN_SETTINGS).flatMap(([path, text]) => copy({ path, bytes: Buffer.from(text) })),
      ...["--tmpfs", skillsFolder],
      ...skills.flatMap((file) => copy({ ...file, path: skillPath(file.path) })),
      ...[skillsFolder, "/proc", "/dev", "/"].flatMap((folder) => ["--remount-ro", folder]),
      ...["--chdir", WORKSPACE_ROOT],
      ...Object.entries({ ...ENVIRONMENT, PATH: layout.path }).flatMap((pair) => ["--setenv", ...pair]),
      ...asUser(programs),
      // Bash reads ~/.bashrc when its input is a socket.
      ...[programs.bash, "--norc", "-c", SUPERVISOR],
    ];
    return spawn(programs.bwrap, args, {
      env: {} as NodeJS.ProcessEnv,
      cwd: "/",
      // Ctrl-C in a terminal is for us alone, since a run may finish the episodes that it has begun.
      detached: true,
      stdio: ["pipe", "pipe", "pipe", "pipe", programs.setpriv ? "pipe" : "ignore", ...data],
    });
  } finally {
    for (const file of data) closeSync(file);
  }
}

/** Lets a launched sandbox go on, and gives the supervisor's process id. It gives none when bwrap has failed. */
export async function admit(child: ChildProcess): Promise<number | undefined> {
  let info = "";
  for await (const chunk of child.stdio[INFO_FD] as Duplex) info += chunk;
  const pid = /"child-pid": *(\d+)/.exec(info)?.[1];
  if (pid === undefined) return undefined;

  const users = child.stdio[USERS_FD] as Duplex | null;
  if (users) {
    const map = `0 0 1\n${AGENT_ID} ${NOBODY} 1\n`;
    try {
      for (const file of ["uid_map", "gid_map"]) writeFileSync(`/proc/${pid}/${file}`, map);
    } finally {
      // Without the maps, bwrap fails at its next step.
      users.on("error", () => {}).end("\n");
    }
  }
  return Number(pid);
}
