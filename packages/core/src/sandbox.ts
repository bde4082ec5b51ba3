export const SANDBOX_NAMES = ["bubblewrap", "portable"] as const;
export type SandboxName = (typeof SANDBOX_NAMES)[number];

/** Where a workspace is, as its commands and the agent see it. */
export const WORKSPACE_ROOT = "/workspace";

/** The folder of a workspace that holds each skill's files, under the skill's name. It is read-only. */
export const SKILLS_FOLDER = ".skills";

export type WorkspaceFile = { path: string; bytes: Uint8Array; executable?: boolean | undefined };

/** A file or a symbolic link in a workspace. */
export type WorkspaceEntry = {
  path: string;
  size: number;
  executable: boolean;
  /** Where a symbolic link points. It is never followed in a listing. */
  link?: string;
  /** It differs whenever the content may have changed, so an equal stamp saves reading the file. */
  stamp: string;
};

export type CommandOptions = {
  timeoutMs: number;
  /** Aborting stops the command, which then rejects with the signal's reason. */
  signal: AbortSignal;
  stdin?: string;
  /** Variables to add to the sandbox's own few. */
  env?: Record<string, string>;
};

export type CommandResult = {
  /** Output beyond the sandbox's limit is dropped. */
  stdout: string;
  stderr: string;
  exitCode: number;
  /** The limit that stopped the command, if one did. The workspace can still be read and used. */
  limit?: "time" | "output" | "memory";
  /** The programs that it looked for on the PATH and did not find, in the command itself or in a script that it ran. */
  missing: string[];
};

/**
 * The files of one episode, and the place where its commands run. A path is relative to the workspace, or is an
 * absolute one as commands see it. Methods reject with a `PathError` when the caller is at fault, and with a
 * `SandboxError` when the sandbox is.
 */
export type Workspace = {
  /** Runs a Bash command, starting in the workspace. */
  run(command: string, options: CommandOptions): Promise<CommandResult>;
  /** Reads at most `mostBytes` from the start of a file in the workspace, which includes the skills' folder. */
  read(path: string, mostBytes: number): Promise<Uint8Array>;
  /** Makes the folders that are missing, and replaces whatever file is there. */
  write(file: WorkspaceFile): Promise<void>;
  /** Removes a file, a link or a folder. It does nothing when there is none. */
  remove(path: string): Promise<void>;
  /** Every file and link, sorted by path. Paths are relative, and those of the skills' files are among them. */
  list(): Promise<WorkspaceEntry[]>;
  /** Ends every process that a command left running. The files stay. */
  settle(): Promise<void>;
  /** Ends every process and deletes the files. It never rejects. */
  close(): Promise<void>;
};

/** The only place where code from a skill, a dataset or a model may run. */
export type Sandbox = {
  name: SandboxName;
  /** Makes a new workspace. `skills` are put in the skills' folder, so their paths start with a skill's name. */
  open(start: { files: readonly WorkspaceFile[]; skills: readonly WorkspaceFile[] }): Promise<Workspace>;
};

/** A path cannot be used. The message is a sentence that an agent can act on, and names no path of the host. */
export class PathError extends Error {
  override name = "PathError";
  readonly reason: "missing" | "outside" | "not-a-file" | "read-only" | "full";

  constructor(reason: PathError["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** The sandbox itself failed, which says nothing about the skill. */
export class SandboxError extends Error {
  override name = "SandboxError";
}
