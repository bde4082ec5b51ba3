import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export type ServeOptions = {
  /** Added to a bare environment. Nothing of the test's own is inherited. */
  env?: Record<string, string>;
  /** By default a new temporary folder, which lasts until the worker ends, so a test can start on it again. */
  dataDir?: string;
  /** By default any free port. */
  port?: number;
  /** Runs `npm` with these arguments in the checkout, in place of the built command itself. */
  npm?: string[];
  /** The project that `npm` runs in, in place of the checkout. */
  prefix?: string;
  /** An installed `whetstone`, in place of the checkout's. */
  program?: string;
};

export type ServeProcess = {
  child: ChildProcess;
  dataDir: string;
  /** The exit code, or null after a signal. Settles once the web app has gone too. */
  exited: Promise<number | null>;
  /** Everything printed so far, on stdout and stderr. */
  output(): string;
};

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WHETSTONE = path.join(ROOT, "apps/cli/dist/main.mjs");
export const PATH = [path.dirname(process.execPath), "/usr/bin", "/bin"].join(path.delimiter);
const NPM_OFFLINE = { npm_config_offline: "true", npm_config_update_notifier: "false" };

const launched: ServeProcess[] = [];
let scratch: string | undefined;

/** A new folder that is removed when the worker ends. */
export function temporaryFolder(): string {
  if (scratch === undefined) {
    scratch = mkdtempSync(path.join(tmpdir(), "whetstone-e2e-"));
    process.on("exit", cleanUp);
  }
  return mkdtempSync(path.join(scratch, "t-"));
}

/** Runs the built `whetstone serve`, without waiting for it. */
export function launchServe({
  env = {},
  dataDir = temporaryFolder(),
  port = 0,
  npm,
  prefix = ROOT,
  program = WHETSTONE,
}: ServeOptions = {}): ServeProcess {
  if (!existsSync(WHETSTONE)) throw new Error("Nothing is built. Run these tests with `npm test -- e2e`.");
  const home = temporaryFolder();
  const child = spawn(
    npm ? "npm" : process.execPath,
    npm ? ["--prefix", prefix, ...npm] : [program, "serve"],
    {
      cwd: home,
      env: { PATH, HOME: home, PORT: String(port), WHETSTONE_DATA_DIR: dataDir, ...NPM_OFFLINE, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const exited = once(child, "close").then(([code]) => code);
  const serve = { child, dataDir, exited, output: () => output };
  launched.push(serve);
  return serve;
}

/** The process of the Postgres that is running in a data folder, or null. */
export function postgresPid(dataDir: string): number | null {
  const file = path.join(dataDir, "postgres/data/postmaster.pid");
  return existsSync(file) ? Number.parseInt(readFileSync(file, "utf8"), 10) : null;
}

/** Ends what a failed test, or a `kill()` with no restart, has left behind. */
function cleanUp(): void {
  for (const { child, dataDir } of launched) {
    child.kill("SIGKILL");
    const pid = postgresPid(dataDir);
    try {
      if (pid) process.kill(pid, "SIGQUIT");
    } catch {
      // It has gone already.
    }
  }
  if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
