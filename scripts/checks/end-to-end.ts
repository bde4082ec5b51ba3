import { spawnSync } from "node:child_process";
import path from "node:path";

import { ensure } from "../bootstrap/ensure.mjs";
import { pnpm } from "../bootstrap/pnpm.mjs";
import { BUILD_CLI, BUILD_WEB } from "../bootstrap/steps.mjs";
import { getBrowser } from "./get-browser";
import { withReport } from "./report";
import { describeSkipped } from "./skipped";
import type { Outcome } from "./summary";

/** The part of Playwright's JSON report that is read here. The outermost suites are the files. */
type Suite = { file: string; specs: { tests: { expectedStatus: string }[] }[]; suites?: Suite[] };

function countSkipped({ specs, suites = [] }: Suite): number {
  const own = specs.flatMap(({ tests }) => tests).filter((test) => test.expectedStatus === "skipped");
  return suites.reduce((sum, suite) => sum + countSkipped(suite), own.length);
}

/** `wrapper` is a command that runs the command which follows it. */
async function playwright(args: string[], wrapper: string[] = []): Promise<Outcome> {
  await ensure([BUILD_CLI, BUILD_WEB]);
  const command = [...wrapper, "playwright", "test", "--reporter=list,json", ...args];
  const { passed, report } = await withReport<{ suites: Suite[] }>((file) =>
    pnpm(["--filter", "@whetstone/e2e", "exec", ...command], {
      stdout: "stdout",
      env: { PLAYWRIGHT_JSON_OUTPUT_FILE: file },
    }),
  );
  const files = (report?.suites ?? []).map((suite) => ({ file: suite.file, skipped: countSkipped(suite) }));
  return { passed, skipped: describeSkipped(files) };
}

export async function endToEndTests(args: string[]): Promise<Outcome> {
  const hasBrowser = await getBrowser();
  const { passed, skipped } = await playwright(args);
  if (!hasBrowser)
    skipped.unshift("the browser tests (install Chromium or Chrome, or set WHETSTONE_BROWSER)");
  return { passed, skipped };
}

/** Arguments for `unshare`, which run a command in a new network namespace that has only loopback. */
const ONLY_LOOPBACK = [
  "--net",
  // Anyone but root needs a user namespace too, and keeps their own id in it: Postgres will not run as root.
  ...(process.getuid?.() === 0 ? [] : ["--map-current-user", "--keep-caps"]),
  ...["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"],
];

/** Inngest's server listens on every interface, so its test runs where there is only loopback. */
export async function inngestTest(args: string[]): Promise<Outcome> {
  const skip = (cause: string): Outcome => ({
    passed: true,
    skipped: [`the test with a real Inngest server (${cause})`],
  });
  const program = process.env.WHETSTONE_INNGEST_BIN;
  if (!program) return skip("set WHETSTONE_INNGEST_BIN to the program that .ci/build-inngest builds with Go");
  if (spawnSync("unshare", [...ONLY_LOOPBACK, "true"], { stdio: "inherit" }).status !== 0) {
    return skip("it needs Linux's `unshare` and `ip`, and the right to make a network namespace");
  }
  process.env.WHETSTONE_INNGEST_BIN = path.resolve(program);
  // Playwright empties its output folder, which may hold the failures of the `e2e` check.
  const own = ["inngest.process.spec", "--output=test-results/inngest"];
  return playwright([...own, ...args], ["unshare", ...ONLY_LOOPBACK]);
}
