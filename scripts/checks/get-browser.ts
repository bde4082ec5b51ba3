import { existsSync, readFileSync } from "node:fs";

import { findBrowser } from "../../e2e/support/browser";
import { pnpm } from "../bootstrap/pnpm.mjs";

type Machine = {
  isRootOnDebian: boolean;
  findBrowser(): string | undefined;
  /** Runs a program from the e2e folder, and says whether it succeeded. */
  run(command: string[]): Promise<boolean>;
};

const THIS_MACHINE: Machine = {
  // Not Ubuntu, which has Chromium only as a snap.
  isRootOnDebian:
    process.getuid?.() === 0 &&
    existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8")),
  findBrowser,
  run: (command) => pnpm(["--filter", "@whetstone/e2e", "exec", ...command]),
};

const APT_GET = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];

/**
 * Says whether the machine has a browser, after trying to get one if it had none. It never asks for a password:
 * only root, as in a container, gets a system package. Anyone else gets a download in their own cache folder.
 */
export async function getBrowser({
  isRootOnDebian,
  findBrowser,
  run,
}: Machine = THIS_MACHINE): Promise<boolean> {
  // The package comes first, because it brings the libraries that Playwright's download would lack.
  if (!findBrowser() && isRootOnDebian) {
    console.error("Found no browser. Installing Debian's chromium-headless-shell package…");
    await run([...APT_GET, "update"]);
    await run([...APT_GET, "install", "-y", "--no-install-recommends", "chromium-headless-shell"]);
  }
  if (!findBrowser()) {
    console.error("Found no browser. Downloading Playwright's Chromium…");
    await run(["playwright", "install", "chromium", "--no-shell"]);
  }
  return findBrowser() !== undefined;
}
