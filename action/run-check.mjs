import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../apps/cli/dist/main.mjs", import.meta.url));
const KEPT_CHARS = 20_000;

/**
 * @typedef {object} Report The parts of the check's JSON that the action reads.
 * @property {string} exit_reason
 * @property {{ status: string }[]} skills
 * @property {unknown[]} weakened
 *
 * @typedef {object} Ending
 * @property {number} code
 * @property {Report | null} report
 * @property {string | null} markdown
 * @property {string} error The error that the command printed last, if it printed one.
 */

/**
 * Splits at spaces and line ends. Quotes keep words together, and nothing else has a meaning.
 * @param {string} line
 * @returns {string[]}
 */
export const wordsOf = (line) =>
  (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));

/**
 * Runs `whetstone check`, with no shell, and keeps its files in `results`.
 * @param {string} dir
 * @param {string[]} flags
 * @param {string} results
 * @returns {Promise<Ending>}
 */
export async function runCheck(dir, flags, results) {
  const summary = join(results, "summary.md");
  rmSync(summary, { force: true });
  const outputs = [`--markdown=${summary}`, `--junit=${join(results, "junit.xml")}`];
  // The log quotes cases and answers, and the runner would obey a line of theirs such as `::add-mask::`.
  const resume = randomUUID();
  console.log(`::stop-commands::${resume}`);
  const child = spawn(process.execPath, [COMMAND, "check", ...flags, ...outputs, "--", dir], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (chunk) => {
    process.stdout.write(chunk);
    log = (log + chunk).slice(-KEPT_CHARS);
  });
  const [json, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  console.log(`\n::${resume}::`);

  const hasReport = code !== null && json.startsWith("{");
  if (hasReport) writeFileSync(join(results, "result.json"), json);
  return {
    code: code ?? 1,
    report: hasReport ? JSON.parse(json) : null,
    markdown: existsSync(summary) ? readFileSync(summary, "utf8") : null,
    error:
      log
        .split(/^error: /m)
        .slice(1)
        .at(-1)
        ?.trim() ?? "",
  };
}
