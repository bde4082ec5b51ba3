// Times the built command as it refuses a file or a setting past each limit, and as it reads large legal files,
// with the heap capped. Exits 1 if a refusal is slow or does not name its limit, or a legal file is not read.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { LIMITS } from "@whetstone/core";
import { PACKAGE_LIMITS, type PackageFile, writeZip } from "@whetstone/formats/package";
import { OVERSIZED, type Oversized, textRow, workbook, zipBomb } from "@whetstone/formats/testing";
import { routingJob, startModelServer } from "@whetstone/testing";

const HEAP_MB = 512;
const MOST_SECONDS = 2;

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "whetstone-limits-"));

const SKILL = "---\nname: sorter\ndescription: Sorts mail.\n---\nSort it.\n";
const skillFile: PackageFile = { path: "SKILL.md", bytes: Buffer.from(SKILL) };
const emptyFile = (path: string): PackageFile => ({ path, bytes: new Uint8Array() });

const SKILLS: [fileName: string, ...Oversized][] = [
  ["SKILL.md", "a huge SKILL.md", () => SKILL.padEnd(LIMITS.skillBytes + 1, "a"), /1 MB/],
  ["a.zip", "a package that expands to 200 MB", () => zipBomb(200, [emptyFile("big"), skillFile]), /25 MB/],
  [
    "a.zip",
    "too many files in a package",
    () =>
      writeZip([
        skillFile,
        ...Array.from({ length: PACKAGE_LIMITS.maxFiles }, (_, at) => emptyFile(`f${at}`)),
      ]),
    /1,000 files/,
  ],
  [
    "a.zip",
    "a path that leaves its package",
    () => writeZip([skillFile, emptyFile("../a")]),
    /leaves its folder/,
  ],
];

const models = (count: number): string =>
  Array.from({ length: count }, (_, at) => `compatible/m${at}`).join();

const SETTINGS: [what: string, flags: string[], refusal: RegExp][] = [
  ["too many epochs", ["--epochs", `${LIMITS.epochs + 1}`], /\b50\b/],
  ["too many target models", ["--models", models(LIMITS.targetModels + 1)], /\b8 target models/],
  ["too many repeats", ["--repeats", `${LIMITS.repeats + 1}`], /\b10\b/],
  ["too many calls in flight", ["--workers", `${LIMITS.workers + 1}`], /\b128\b/],
];

function rows(inputChars: number, write: (input: string, label: string) => string): string {
  // One letter beyond Latin-1 doubles the memory that the whole text takes.
  const one = (at: number): string =>
    write(`Message ${at || "€"} `.padEnd(inputChars, "x"), `topic_${at % 50}`);
  return Array.from({ length: LIMITS.datasetCases }, (_, at) => one(at)).join("");
}

const LEGAL: [what: string, make: () => string | Uint8Array][] = [
  ["CSV", () => `input,expected\n${rows(480, (input, label) => `${input},${label}\n`)}`],
  ["JSON Lines", () => rows(460, (input, expected) => `${JSON.stringify({ input, expected })}\n`)],
  ["YAML", () => `cases:\n${rows(460, (input, label) => `  - input: ${input}\n    expected: ${label}\n`)}`],
  ["xlsx", () => workbook(textRow("input", "expected") + rows(400, textRow))],
];

function write(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** With no `refusal`, the command must succeed, and may take its time. */
function measure(what: string, args: string[], refusal?: RegExp): void {
  const command = [`--max-old-space-size=${HEAP_MB}`, fromRoot("apps/cli/dist/main.mjs"), ...args];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, command, {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  const right = refusal ? status === 2 && refusal.test(stderr) : status === 0;
  const fault = right
    ? refusal && seconds > MOST_SECONDS && "too slow"
    : `exit ${status}: ${stderr.slice(0, 200)}`;
  if (fault) process.exitCode = 1;
  console.log(`${seconds.toFixed(2).padStart(6)} s  ${what}${fault ? `  FAILED, ${fault}` : ""}`);
}

// A dry run calls no model, but needs the address of one.
const server = await startModelServer(routingJob().handler);
try {
  // The launcher builds the command if it is out of date.
  spawnSync(process.execPath, [fromRoot("scripts/whetstone.mjs"), "--version"], { stdio: "inherit" });
  console.log(
    `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, heap ${HEAP_MB} MB\n`,
  );
  const cases = write("cases.csv", "input,expected\na,b\nc,d\ne,f\ng,h\n");
  measure("reads a small file", ["inspect", cases]);

  const bomb: Oversized = [
    "an xlsx that expands to 200 MB unannounced",
    () => zipBomb(200),
    /100 MB unpacked/,
  ];
  for (const [what, make, refusal] of [...OVERSIZED, bomb])
    measure(`refuses ${what}`, ["inspect", write("cases.dat", make())], refusal);
  for (const [name, what, make, refusal] of SKILLS)
    measure(`refuses ${what}`, ["inspect", write(name, make())], refusal);

  const run = ["optimize", "--dry-run", "--skill-path", write("SKILL.md", SKILL), "--eval-set", cases];
  const model = ["--model", models(1), "--base-url", server.url];
  for (const [what, flags, refusal] of SETTINGS)
    measure(`refuses ${what}`, [...run, ...model, ...flags], refusal);

  for (const [what, make] of LEGAL)
    measure(`reads 200,000 cases in nearly 100 MB of ${what}`, ["inspect", write("cases.dat", make())]);
} finally {
  rmSync(folder, { recursive: true });
  await server.close();
}
