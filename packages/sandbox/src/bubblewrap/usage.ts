import { readdirSync, readFileSync, statfsSync } from "node:fs";

import { WORKSPACE_ROOT } from "@whetstone/core";

const WRITABLE_FOLDERS = [WORKSPACE_ROOT, "/tmp", "/dev/shm"];

function kilobytes(file: string, fields: RegExp): number {
  try {
    return [...readFileSync(file, "latin1").matchAll(fields)].reduce(
      (sum, [, size]) => sum + Number(size),
      0,
    );
  } catch {
    // The process has just ended.
    return 0;
  }
}

/** The memory that a sandbox's processes hold, apart from the programs' own files. `root` is its root folder. */
export function memoryBytes(root: string): number {
  const ids = readdirSync(`${root}/proc`).filter((name) => /^\d+$/.test(name));
  const fields = /^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s*(\d+)/gm;
  const sizes = ids.map((id) => {
    const size = kilobytes(`${root}/proc/${id}/status`, fields);
    if (size > 0) return size;
    // A process whose first thread has ended shows its memory only under the others.
    try {
      const thread = readdirSync(`${root}/proc/${id}/task`).at(-1);
      return kilobytes(`${root}/proc/${id}/task/${thread}/status`, fields);
    } catch {
      return 0;
    }
  });
  return 1024 * sizes.reduce((sum, size) => sum + size, 0);
}

/** An empty file takes no room on a disk, but it does take the kernel's memory. */
export function entryCount(root: string): number {
  return WRITABLE_FOLDERS.map((folder) => statfsSync(root + folder)).reduce(
    (sum, { files, ffree }) => sum + files - ffree,
    0,
  );
}
