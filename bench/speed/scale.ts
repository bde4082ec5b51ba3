import path from "node:path";

import { createDb } from "@whetstone/db";
import { runningPostgresUrl } from "@whetstone/db/admin";
import { routingJob, TABLE_SKILL } from "@whetstone/testing";

import { upload } from "../../e2e/support/api";
import { folderWith, whetstone } from "./command";
import { report, seconds } from "./report";
import { KEYWORD_ROUTER, runToEnd, withDashboard } from "./site";

const FEW = 10_000;
const MOST_RATIO = 12;
/** Counts gain a digit, and means may be longer. */
const STATE_SLACK = 1.1;

type Figures = { times: Record<string, number>; stateBytes: number };

async function stateBytes(dataDir: string, number: number): Promise<number> {
  const db = createDb(runningPostgresUrl(path.join(dataDir, "postgres")) ?? "");
  const { state } = await db.run.findFirstOrThrow({ where: { number } }).finally(() => db.$disconnect());
  return JSON.stringify(state).length;
}

/** The keyword router answers at once, so all of the time is Whetstone's own. */
async function figuresFor(cases: number): Promise<Figures> {
  const { csv } = routingJob({ cases });
  const folder = folderWith({ "SKILL.md": TABLE_SKILL, "cases.csv": csv });
  const flags = "--skill-path SKILL.md --eval-set cases.csv --model builtin/keyword-router";
  const search = `${flags} --method mutations --iterations 2`;
  const times: Figures["times"] = {
    eval: (await whetstone(`eval ${flags}`, folder)).wallMs,
    optimize: (await whetstone(`optimize ${search}`, folder)).wallMs,
    "optimize, classic": (await whetstone(`optimize ${search} --preset classic`, folder)).wallMs,
  };
  const figures = { times, stateBytes: 0 };
  await withDashboard(async ({ dashboard, api }) => {
    const { skillVersionId } = await api.skills.create.mutate(upload("router", TABLE_SKILL));
    const began = performance.now();
    const { datasetVersionId } = await api.datasets.save.mutate(upload("cases", csv));
    times["dashboard, saving"] = performance.now() - began;
    const run = { skillVersionId, datasetVersionId, targets: [KEYWORD_ROUTER], optimizer: null };
    for (const [what, method] of [
      ["improving", "mutations"],
      ["measuring", null],
    ] as const) {
      const startedAt = Date.now();
      times[`dashboard, ${what}`] =
        (await runToEnd(api, { ...run, method, tuning: method ? { epochs: 2 } : {} })) - startedAt;
    }
    figures.stateBytes = await stateBytes(dashboard.dataDir, 1);
  });
  return figures;
}

export async function benchScale(): Promise<void> {
  const [few, many] = [await figuresFor(FEW), await figuresFor(FEW * 10)];
  for (const [what, ms] of Object.entries(few.times)) {
    const more = many.times[what] ?? Number.NaN;
    const figure = `${(more / ms).toFixed(1)} times (${seconds(ms)} to ${seconds(more)})`;
    report(`Ten times the cases, ${what}`, figure, more / ms <= MOST_RATIO);
  }
  const sizes = `${few.stateBytes} to ${many.stateBytes} bytes`;
  report("Ten times the cases, the saved state", sizes, many.stateBytes <= few.stateBytes * STATE_SLACK);
}
