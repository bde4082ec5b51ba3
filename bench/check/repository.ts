import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export type Files = Record<string, string>;

function write(root: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** Runs `work` in a new Git repository that has `merged` on main, and `changed` over that in its working tree. */
export async function inRepository<Result>(
  merged: Files,
  changed: Files,
  work: (root: string) => Promise<Result>,
): Promise<Result> {
  const root = mkdtempSync(join(tmpdir(), "whetstone-bench-"));
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], {
      cwd: root,
      env: { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" },
    });
  try {
    write(root, merged);
    git("init", "-qb", "main");
    git("add", "-A");
    git("commit", "-qm", "Add the skills");
    write(root, changed);
    return await work(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}
