// `npm run release:record` writes the fixtures of the version in package.json.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { countRows, dumpDatabase, withScratchDatabase } from "@whetstone/db/testing/dump";
import { type ModelServer, startModelServer } from "@whetstone/testing";

import type { App } from "../../app";
import { placesGivenBack } from "../../connections/shared-limit";
import { advance } from "../../workflow/advance";
import { factsOfWorkspace, fetchLiveSkill } from "./facts";
import { CREDENTIALS, fillDatabase, handler } from "./fill";
import { closeApp, findRun, openApp } from "./server";

const WHOLE_STEPS = 3;
const CALLS_INTO_EPOCH = 6;

type Filled = Awaited<ReturnType<typeof fillDatabase>> & { app: App; url: string };

function withTeam<T>(model: ModelServer, work: (team: Filled) => Promise<T>): Promise<T> {
  return withScratchDatabase(async (url) => {
    const app = openApp(url, CREDENTIALS.secret);
    try {
      return await work({ ...(await fillDatabase(app, model.url)), app, url });
    } finally {
      await closeApp(app);
    }
  });
}

/** As a server does that is told to stop: it saves the calls that it has made, and gives the run back. */
async function stopMidEpoch({ app, runNumber }: Filled, model: ModelServer) {
  const { id } = await findRun(app, runNumber);
  const { signal } = new AbortController();
  for (let step = 0; step < WHOLE_STEPS; step += 1)
    await advance(app, id, { signal, shouldYield: () => false });
  const before = await findRun(app, runNumber);
  const stopAt = model.requests.length + CALLS_INTO_EPOCH;
  await advance(app, id, { signal, shouldYield: () => model.requests.length >= stopAt });
  await placesGivenBack(app);
  const run = await findRun(app, runNumber);
  if (run.status !== "running" || run.epoch !== before.epoch || run.callsMade === before.callsMade) {
    throw new Error("The run did not stop inside an epoch. Change WHOLE_STEPS or CALLS_INTO_EPOCH.");
  }
  return run;
}

async function record(model: ModelServer): Promise<Record<string, string>> {
  return withTeam(model, async (team) => {
    const { app, url, admin, apiKey, runNumber } = team;
    const { state, callsMade } = await stopMidEpoch(team, model);
    const rows = await countRows(url);
    const empty = Object.keys(rows).filter((table) => rows[table] === 0);
    if (empty.length > 0) throw new Error(`No row is in ${empty.join(", ")}. Have fill.ts make one.`);
    const expected = {
      credentials: { ...CREDENTIALS, apiKey },
      rows,
      workspace: await factsOfWorkspace(admin),
      liveSkill: await fetchLiveSkill(app, apiKey),
      stopped: { runNumber, callsMade },
    };
    const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
    return {
      "database.sql": dumpDatabase(url),
      "loop-state.json": json(state),
      "expected.json": json(expected),
    };
  });
}

const { version } = JSON.parse(readFileSync(new URL("../../../../../package.json", import.meta.url), "utf8"));
const folder = path.join(import.meta.dirname, "fixtures", version);
if (existsSync(folder)) {
  console.error(
    `Release ${version} has its fixtures already, and they never change. Raise the version in package.json first.`,
  );
  process.exit(2);
}
const model = await startModelServer(handler);
const files = await record(model).finally(model.close);
mkdirSync(folder);
for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
console.error(`Wrote ${path.relative(process.cwd(), folder)}`);
