import { existsSync } from "node:fs";
import path from "node:path";

import type { JsonTestResults } from "vitest/reporters";

import { pnpm } from "../bootstrap/pnpm.mjs";
import { ROOT } from "../bootstrap/root.mjs";
import { withReport } from "./report";
import { describeSkipped } from "./skipped";
import type { Outcome } from "./summary";

export async function unitTests(args: string[]): Promise<Outcome> {
  const given = (flag: RegExp): boolean => args.some((arg) => flag.test(arg));
  const reporters = given(/^--reporter/) ? ["--reporter=json"] : ["--reporter=default", "--reporter=json"];
  const { passed, report } = await withReport<JsonTestResults>((file) =>
    pnpm(["exec", "vitest", "run", ...reporters, `--outputFile.json=${file}`, ...args], { stdout: "stdout" }),
  );
  // Vitest reports each test that a name filter leaves out as skipped.
  if (given(/^(-t|--testNamePattern)/)) return { passed, skipped: ["the tests with other names"] };

  const files = (report?.testResults ?? []).map(({ name, assertionResults }) => ({
    file: name,
    skipped: assertionResults.filter(({ status }) => status !== "passed" && status !== "failed").length,
  }));
  const hasSharedData = existsSync(path.join(ROOT, "../shared/data"));
  return { passed, skipped: describeSkipped(files, { hasSharedData }) };
}
