// Prints what every method and preset decides on 20 seeds, one line for each run. A change that should leave results
// alone must leave this output alone. The first argument is another build's main.mjs, to run in place of this one.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import path from "node:path";
import { promisify } from "node:util";

import {
  type ChatHandler,
  isJudgeRequest,
  judgeHandler,
  routingJob,
  startModelServer,
  TABLE_SKILL,
  triggerJob,
} from "@whetstone/testing";

import { WHETSTONE } from "../e2e/support/serve-process";
import { answer, makeCases, SKILL } from "./optimizers/job";
import { optimize } from "./optimizers/optimizer";
import { folderWith } from "./speed/command";

const SEEDS = 20;
const command = path.resolve(process.argv[2] ?? WHETSTONE);

type Setup = { skill: string; cases: string; flags: string; handler: ChatHandler };

/** A noisy target and an optimizer whose edits are often wrong, so that gates both keep and reject. */
function simulated(seed: number, flags: string): Setup {
  const world = { seed, barren: false };
  const rows = makeCases(world, 80).map(({ input, team }) => `${input},${team}\n`);
  return {
    skill: SKILL,
    cases: `input,label\n${rows.join("")}`,
    flags: `--model compatible/target --improver-model compatible/optimizer --max-calls 300 ${flags}`,
    handler: ({ model, system, user }) =>
      model === "optimizer" ? optimize(user) : answer(world, system, user, 0),
  };
}

function triggers(flags: string): Setup {
  const { skill, csv: cases, handler } = triggerJob();
  const models = "--models compatible/weak,compatible/strong --improver-model compatible/optimizer";
  return { skill, cases, handler, flags: `${models} --repeats 1 --max-calls 300 ${flags}` };
}

function routing(flags: string, judged = false): Setup {
  const { skill, csv, judgedJson, handler } = routingJob();
  return {
    ...(judged ? { skill, cases: judgedJson } : { skill: TABLE_SKILL, cases: csv }),
    handler: (request) => (isJudgeRequest(request) ? judgeHandler(request) : handler(request)),
    flags,
  };
}

const JUDGED = "--model compatible/target --improver-model compatible/optimizer --max-calls 250";
const SETUPS: Record<string, (seed: number) => Setup> = {
  edits: (seed) => simulated(seed, "--method edits"),
  "edits with a judge": () => routing(JUDGED, true),
  rewrite: () => triggers("--method rewrite"),
  "mutations of a body": (seed) => simulated(seed, "--method mutations"),
  "mutations of a table": () => routing("--model builtin/keyword-router --method mutations"),
  "mutations of a description": () => triggers("--method mutations"),
};

const digestOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);

/** The keys of the result that hold its decisions and its scores. */
const DECIDED =
  `verdict exit_reason calls max_calls tokens sealed_gain score_before score_after fixed broken best_docs
  seed_val_score best_val_score accepted_edit_count rejected_edit_count epochs history answers`.split(/\s+/);

async function decide(
  { skill, cases, flags, handler }: Setup,
  preset: string,
  seed: number,
): Promise<string> {
  const server = await startModelServer(handler);
  const cwd = folderWith({ "SKILL.md": skill, cases });
  const address = flags.includes("compatible/") ? ` --base-url ${server.url}` : "";
  const args = `optimize --skill-path SKILL.md --eval-set cases --preset ${preset} --seed ${seed} ${flags}${address}`;
  const { stdout } = await promisify(execFile)(process.execPath, [command, ...args.split(" ")], {
    cwd,
    env: { HOME: cwd },
    maxBuffer: 2 ** 28,
  }).finally(server.close);
  const result = JSON.parse(stdout);
  const requests = server.requests.map(({ body }) => JSON.stringify(body)).sort();
  const decisions = digestOf(DECIDED.map((key) => result[key]));
  return `${result.verdict}, ${result.exit_reason}, decisions ${decisions}, requests ${digestOf(requests)}`;
}

for (const [name, setupFor] of Object.entries(SETUPS)) {
  for (const preset of ["auto", "classic"]) {
    for (let seed = 0; seed < SEEDS; seed += 1) {
      console.log(`${name}, ${preset}, seed ${seed}: ${await decide(setupFor(seed), preset, seed)}`);
    }
  }
}
