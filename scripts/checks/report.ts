import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Gives `run` a file name for a test runner's JSON report. The report is null when the runner wrote none. */
export async function withReport<Report>(
  run: (file: string) => Promise<boolean>,
): Promise<{ passed: boolean; report: Report | null }> {
  const folder = mkdtempSync(path.join(tmpdir(), "whetstone-report-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const file = path.join(folder, "report.json");
  const passed = await run(file);
  return { passed, report: existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : null };
}
