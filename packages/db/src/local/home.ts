import { chownSync, closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import path from "node:path";

import { POSTGRES_ACCOUNT, POSTGRES_ENVIRONMENT } from "./account";

/** The folder that belongs to the account that runs Postgres. */
export type Home = {
  /** A path inside the folder, for this process. */
  file(...names: string[]): string;
  /** A path inside the folder, for a program started by `run`. */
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
      // Loaded here, because most importers of this package never start Postgres.
      const { execa } = await import("execa");
      const descriptors = BY_DESCRIPTOR ? [openSync(folder, "r")] : [];
      try {
        const child = execa(program, args, {
          ...POSTGRES_ACCOUNT,
          cwd: path.parse(file()).root,
          env: POSTGRES_ENVIRONMENT,
          extendEnv: false,
          stdio: ["ignore", "ignore", "pipe", ...(descriptors as 3[])],
          // Detached, so that Ctrl-C does not reach Postgres. The caller decides when it stops.
          detached: process.platform !== "win32",
          reject: false,
        });
        // On Windows the server inherits this pipe and holds it open, so it is read to the end only after a failure.
        child.on("exit", (code) => code === 0 && child.stderr.destroy());
        const { failed, stderr, shortMessage } = await child;
        return { ok: !failed, output: (stderr || shortMessage || "").trim().replace(/\s*\n\s*/g, " ") };
      } finally {
        for (const descriptor of descriptors) closeSync(descriptor);
      }
    },
  };
}
