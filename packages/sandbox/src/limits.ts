export const MB = 1024 * 1024;

/** For each of a command's two streams. */
export const MOST_OUTPUT_BYTES = 4 * MB;
/** For all of a workspace's processes together. */
export const BUBBLEWRAP_MEMORY_BYTES = 2048 * MB;
/** For the process that runs a command. */
export const PORTABLE_MEMORY_BYTES = 1024 * MB;
/** Threads count as processes. */
export const MOST_PROCESSES = 512;
/** Files, folders and links. */
export const MOST_ENTRIES = 50_000;

/** For the workspace, and as much again for /tmp. */
export const BUBBLEWRAP_DISK_BYTES = 256 * MB;
/** For the workspace and /tmp together. It is smaller because the files are held in our own process. */
export const PORTABLE_DISK_BYTES = 64 * MB;

/** The exit codes of a command that a limit stopped: those of `timeout`, of a broken pipe and of a kill. */
export const EXIT_CODES = { time: 124, output: 141, memory: 137 } as const;
