// Kills an `eval` of 100,000 cases near its end, and times how soon `whetstone resume` makes its first call.

import { cpSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

import { routingJob } from "@whetstone/testing";

import { WHETSTONE } from "../e2e/support/serve-process";
import { folderWith, useOf } from "./speed/command";

const CASES = 100_000;
const KILLED_AT = CASES - 10;
const RESUMES = 3;
const MOST_MS = 5000;

/** A target that answers at once, and notes what its process had used by its first call. */
const PLUGIN = `import { writeFileSync } from "node:fs";
let calls = 0;
export function target({ input }) {
  calls += 1;
  if (calls === 1) {
    const { user, system } = process.cpuUsage();
    writeFileSync("first-call.json", JSON.stringify({ wallMs: performance.now(), cpuMs: (user + system) / 1000 }));
  }
  if (calls === ${KILLED_AT}) process.kill(process.pid, "SIGKILL");
  return input.includes("invoice") ? "billing" : "I cannot tell.";
}`;

const { skill, cases } = routingJob({ cases: CASES });
const rows = cases.map(({ text, category }, index) => `"Ticket ${index}: ${text}",${category}\n`);
const cwd = folderWith({
  "SKILL.md": skill,
  "cases.csv": `text,category\n${rows.join("")}`,
  "agent.mjs": PLUGIN,
});
const whetstone = (args: string) => useOf([process.execPath, WHETSTONE, ...args.split(" ")], cwd);
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

await whetstone(
  `eval --skill-path SKILL.md --eval-set cases.csv --plugin agent.mjs --max-calls ${2 * CASES} --out out`,
).then(
  () => Promise.reject(new Error("The run ended before it was killed.")),
  (error) => (error.code === 128 + 9 ? undefined : Promise.reject(error)),
);
const [out, killed] = [path.join(cwd, "out"), path.join(cwd, "killed")];
cpSync(out, killed, { recursive: true });
const journal = path.join(killed, "whetstone-journal.jsonl");
const trials = readFileSync(journal, "utf8").match(/^\{"trial":/gm)?.length;
console.log(`The journal has ${trials} trials in ${(statSync(journal).size / 2 ** 20).toFixed(0)} MB.`);

for (let round = 0; round < RESUMES; round += 1) {
  cpSync(killed, out, { recursive: true });
  const whole = await whetstone("resume out");
  if (JSON.parse(whole.stdout).judged !== CASES) throw new Error("The resumed run did not judge every case.");
  const { wallMs, cpuMs } = JSON.parse(readFileSync(path.join(cwd, "first-call.json"), "utf8"));
  console.log(
    `First call after ${seconds(wallMs)}, with ${seconds(cpuMs)} of CPU. ` +
      `The result after ${seconds(whole.wallMs)}, with ${seconds(whole.cpuMs)} of CPU and ${whole.peakMb.toFixed(0)} MB.`,
  );
  if (wallMs > MOST_MS) process.exitCode = 1;
}
console.log(`${process.exitCode ? "Missed" : "Met"} the target of ${seconds(MOST_MS)} to the first call.`);
