import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";

import { SetupError } from "../errors";
import type { Home } from "./home";
import type { Programs } from "./programs";

/** The major version that made the cluster, or null when there is none yet. */
export function clusterVersion(home: Home): number | null {
  const file = home.file("data", "PG_VERSION");
  return existsSync(file) ? Number.parseInt(readFileSync(file, "utf8"), 10) : null;
}

export async function createCluster(home: Home, programs: Programs, durable: boolean): Promise<void> {
  rmSync(home.file("password"), { force: true });
  home.write("password", randomBytes(24).toString("hex"));
  // Made under another name, so that a start that is killed leaves no half-made cluster.
  const draft = "data.new";
  let failure = "";
  for (const locale of localeChoices(programs.major)) {
    rmSync(home.file(draft), { recursive: true, force: true });
    const { ok, output } = await home.run(path.join(programs.bin, "initdb"), [
      `--pgdata=${home.argument(draft)}`,
      `--pwfile=${home.argument("password")}`,
      "--username=whetstone",
      "--auth=scram-sha-256",
      "--encoding=UTF8",
      "--locale=C",
      ...locale,
      ...(durable ? [] : ["--no-sync"]),
    ]);
    if (ok) return renameSync(home.file(draft), home.file("data"));
    failure = output;
  }
  throw new SetupError(`Cannot create the database in ${home.file()}: ${failure}`);
}

/** initdb's locale flags, best first. Plain C always exists, but it ignores case for ASCII letters only. */
function localeChoices(major: number): string[][] {
  if (major >= 17) return [["--locale-provider=builtin", "--builtin-locale=C.UTF-8"]];
  return [["--lc-ctype=C.UTF-8"], ["--lc-ctype=en_US.UTF-8"], []];
}
