import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { onTestFinished, vi } from "vitest";

/** A file's text, a link to a path, or null to delete what is there. */
type Files = Record<string, string | { link: string } | null>;

export type Scratch = {
  root: string;
  write(files: Files): void;
  git(...args: string[]): string;
  commit(): void;
};

export const skillText = (
  name: string,
  body = `Do the work of ${name}.`,
  description = `${name} chores`,
): string => `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;

export const casesText = (...inputs: string[]): string =>
  JSON.stringify(inputs.map((prompt) => ({ prompt, expected: "yes" })));

/** A new Git repository with these files, which are not committed. It lasts for one test, and `../` is its own too. */
export function scratchRepository(files: Files): Scratch {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), "whetstone-repository-")));
  const root = join(outer, "repo");
  vi.stubEnv("GIT_CONFIG_GLOBAL", devNull);
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  vi.stubEnv("XDG_CONFIG_HOME", outer);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(outer, { recursive: true });
  });
  const settings = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"];
  const git = (...args: string[]): string =>
    execFileSync("git", [...settings.flatMap((each) => ["-c", each]), ...args], {
      cwd: root,
      encoding: "utf8",
      stdio: "pipe",
    });
  function write(more: Files): void {
    for (const [name, content] of Object.entries(more)) {
      const path = join(root, name);
      if (content === null) rmSync(path, { recursive: true });
      else {
        mkdirSync(dirname(path), { recursive: true });
        if (typeof content === "string") writeFileSync(path, content);
        else symlinkSync(content.link, path);
      }
    }
  }
  mkdirSync(root);
  git("init", "--quiet", "--initial-branch=main");
  write(files);
  return {
    ...{ root, write, git },
    commit() {
      git("add", "--all");
      git("commit", "--quiet", "--message", "Change");
    },
  };
}
