import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";

import { routingJob, TABLE_SKILL, triggerJob } from "@whetstone/testing";

import { PATH, temporaryFolder, WHETSTONE } from "../support/serve-process";
import { AGENT_JOB, theirTemporaryFolder } from "./episodes";
import type { Job } from "./model";

/** One kind of run. `args` is the command without its files and its model's address. */
export type CommandRun = Job & {
  name: string;
  skill: string;
  cases: string;
  args: string;
  files?: Record<string, string>;
};

const routing = routingJob({ cases: 40, testSplit: true });
const triggers = triggerJob({ testSplit: true });
const LABELLED = { skill: routing.skill, cases: routing.csv, handler: routing.handler };
const JUDGED = { ...LABELLED, cases: routing.judgedJson };
const QUERIES = { skill: triggers.skill, cases: triggers.csv, handler: triggers.handler };
const { "SKILL.md": converter = "", ...files } = AGENT_JOB.files;
const AT_WORK = { skill: converter, files, cases: AGENT_JOB.json, handler: AGENT_JOB.handler };

function inBothPresets(name: string, job: Omit<CommandRun, "name" | "args">, flags: string): CommandRun[] {
  return ["auto", "classic"].map((preset) => ({
    ...job,
    name: `${name}, ${preset}`,
    args: `optimize --improver-model compatible/optimizer --preset ${preset} ${flags}`,
  }));
}

const TARGET = "--model compatible/target";

const AGENT_RUNS = inBothPresets("an agent's edits", AT_WORK, `${TARGET} --method edits --epochs 2`);

/** `eval`, each method in each preset, a run in folds, and an agent. */
export const COMMAND_RUNS: CommandRun[] = [
  { ...JUDGED, name: "eval with a judge", args: `eval ${TARGET}` },
  ...inBothPresets("edits", LABELLED, `${TARGET} --method edits --epochs 3`),
  ...inBothPresets("rewrite", QUERIES, "--model compatible/weak --method rewrite --repeats 1 --epochs 2"),
  ...inBothPresets(
    "mutations",
    { ...LABELLED, skill: TABLE_SKILL },
    `${TARGET} --method mutations --epochs 2 --candidates 2`,
  ),
  ...inBothPresets(
    "edits in folds",
    { ...LABELLED, cases: routingJob({ cases: 24 }).csv },
    `${TARGET} --epochs 2`,
  ).slice(0, 1),
  ...AGENT_RUNS.slice(1),
];

export const MORE_COMMAND_RUNS: CommandRun[] = [
  { ...LABELLED, name: "eval with a baseline", args: `eval ${TARGET} --baseline none` },
  ...inBothPresets("edits with a judge", JUDGED, `${TARGET} --method edits`),
  ...AGENT_RUNS.slice(0, 1),
  {
    ...AT_WORK,
    name: "an agent in the portable sandbox",
    args: `eval ${TARGET} --baseline none --repeats 1 --sandbox portable`,
  },
];

export function folderFor({ skill, cases, files }: CommandRun): string {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries({ ...files, "SKILL.md": skill, cases })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** The code is null after SIGKILL. */
export type Ended = { code: number | null; stdout: string; stderr: string };

/** Starts the built command in a bare environment. */
export function launch(args: string, cwd: string): { child: ChildProcess; ended: Promise<Ended> } {
  const child = spawn(process.execPath, [WHETSTONE, ...args.split(" ")], {
    cwd,
    env: { PATH, HOME: cwd, TMPDIR: theirTemporaryFolder() },
  });
  const parts = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { child, ended: parts.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
}
