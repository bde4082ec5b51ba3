import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import path from "node:path";

import { POSTGRES_ACCOUNT, POSTGRES_ENVIRONMENT } from "./account";

/** The folder that belongs to the account that runs Postgres. */
export type Home = {
  /** A path inside it, for us. */
  file(...names: string[]): string;
  /** A path inside it, for a program started by `run`. */
  argument(name: string): string;
  write(name: string, text: string): void;
  run(program: string, args: readonly string[]): Promise<{ ok: boolean; output: string }>;
};

// `nobody` cannot walk through a private parent such as /root. On Linux it is handed the folder already
// open, as descriptor 3, so no parent's permissions have to be loosened.
const BY_DESCRIPTOR = POSTGRES_ACCOUNT !== undefined && process.platform === "linux";

export function openHome(folder: string): Home {
  const file = (...names: string[]): string => path.resolve(folder, ...names);
  const handOver = (target: string): void => {
    if (POSTGRES_ACCOUNT) chownSync(target, POSTGRES_ACCOUNT.uid, POSTGRES_ACCOUNT.gid);
  };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  handOver(folder);

  return {
    file,
    argument: (name) => (BY_DESCRIPTOR ? `/proc/self/fd/3/${name}` : file(name)),
    write(name, text) {
      writeFileSync(file(name), text, { mode: 0o600, flag: "wx" });
      handOver(file(name));
    },
    async run(program, args) {
      const descriptors = BY_DESCRIPTOR ? [openSync(folder, "r")] : [];
      try {
        const child = spawn(program, args, {
          ...POSTGRES_ACCOUNT,
          cwd: path.parse(file()).root,
          env: POSTGRES_ENVIRONMENT,
          stdio: ["ignore", "ignore", "pipe", ...descriptors],
          // Out of Ctrl-C's reach: the caller decides when Postgres stops.
          detached: process.platform !== "win32",
        });
        let output = "";
        child.stderr?.on("data", (chunk) => {
          output += chunk;
        });
        const [code] = await once(child, "exit");
        // On Windows the server inherits this pipe and holds it open, so only a failure is read to the end.
        if (code === 0) child.stderr?.destroy();
        else if (child.stderr && !child.stderr.closed) await once(child.stderr, "close");
        return { ok: code === 0, output: output.trim().replace(/\s*\n\s*/g, " ") };
      } finally {
        for (const descriptor of descriptors) closeSync(descriptor);
      }
    },
  };
}
