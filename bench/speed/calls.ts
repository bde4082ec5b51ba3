import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { type ModelServer, type RoutingJob, routingJob, startModelServer } from "@whetstone/testing";

import { upload } from "../../e2e/support/api";
import type { Dashboard } from "../../e2e/support/dashboard";
import { postgresPid, WHETSTONE } from "../../e2e/support/serve-process";
import { folderWith, type Use, useOf } from "./command";
import { type Peer, runPromptfoo } from "./promptfoo";
import { millis, percentile, report, seconds } from "./report";
import { runToEnd, withDashboard } from "./site";

const CALLS = 2400;
const CALL_MS = 200;
const IN_FLIGHT = 32;
const LEAST_MS = (CALLS * CALL_MS) / IN_FLIGHT;
const TARGET = { share: 0.9, cpuMs: 4, peakMb: 200 };
const ROUNDS = 3;
const TICK_MS = 10;

/** A tool that made fewer calls, or more at once, would only seem fast. */
type Meter = { inFlight: number; most: number; first: number; last: number };

function reportRate(who: string, wallMs: number, model: ModelServer, meter: Meter, ours = true): void {
  const made = model.requests.splice(0).length;
  if (made !== CALLS || meter.most > IN_FLIGHT)
    throw new Error(`${who} made ${made} calls, ${meter.most} at once.`);
  const share = (ms: number): string => `${((100 * LEAST_MS) / ms).toFixed(1)}%`;
  report(
    `${who}, share of the limit`,
    `${share(wallMs)} (${seconds(wallMs)}); from first call to last, ${share(meter.last - meter.first)}`,
    !ours || LEAST_MS / wallMs >= TARGET.share,
  );
  Object.assign(meter, { most: 0, first: 0 });
}

/** Of a process and its children, living or ended. */
function cpuMsOf(pid: number | null | undefined): number {
  const children = execFileSync("pgrep", ["-P", String(pid)], { encoding: "utf8" }).match(/\d+/g) ?? [];
  const ticks = [pid, ...children].flatMap((each) =>
    readFileSync(`/proc/${each}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11, 15),
  );
  return ticks.reduce((sum, each) => sum + Number(each) * TICK_MS, 0);
}

function cpuOfDashboard({ pid, dataDir }: Dashboard): { app: number; postgres: number } {
  return { app: cpuMsOf(pid), postgres: cpuMsOf(postgresPid(dataDir)) };
}

function throughDashboard(job: RoutingJob, model: ModelServer, meter: Meter): Promise<void> {
  return withDashboard(async ({ dashboard, api }) => {
    const { id: connectionId } = await api.connections.create.mutate({
      name: "local",
      provider: "compatible",
      baseUrl: model.url,
      models: ["target"],
      concurrency: IN_FLIGHT,
    });
    const { skillVersionId } = await api.skills.create.mutate(upload("router", job.skill));
    const { datasetVersionId } = await api.datasets.save.mutate(upload("messages", job.csv));
    const targets = [{ connectionId, modelId: "target" }];
    const input = { skillVersionId, datasetVersionId, method: null, targets, optimizer: null };
    // A server's first run also loads and compiles the code that it needs.
    for (const who of ["Dashboard, its first run", "Dashboard, its second"]) {
      const [before, began] = [cpuOfDashboard(dashboard), Date.now()];
      const ended = await runToEnd(api, { ...input, tuning: { workers: IN_FLIGHT, openSealed: true } });
      const after = cpuOfDashboard(dashboard);
      reportRate(who, ended - began, model, meter);
      const [app, postgres] = [(after.app - before.app) / CALLS, (after.postgres - before.postgres) / CALLS];
      report(
        `${who}, CPU for each call`,
        `${millis(app)}, and ${millis(postgres)} in Postgres`,
        app <= TARGET.cpuMs,
      );
    }
  });
}

async function startMeteredModel(): Promise<{ job: RoutingJob; meter: Meter; model: ModelServer }> {
  const job = routingJob({ cases: CALLS });
  const meter: Meter = { inFlight: 0, most: 0, first: 0, last: 0 };
  const model = await startModelServer(async (request) => {
    meter.first ||= performance.now();
    meter.inFlight += 1;
    meter.most = Math.max(meter.most, meter.inFlight);
    await sleep(CALL_MS);
    meter.inFlight -= 1;
    meter.last = performance.now();
    return job.handler(request);
  });
  return { job, meter, model };
}

function evaluateWith(program: string, job: RoutingJob, model: ModelServer): Promise<Use> {
  const args = `eval --skill-path SKILL.md --eval-set cases.csv --model compatible/target --base-url ${model.url} --workers ${IN_FLIGHT} --out results`;
  return useOf(
    [process.execPath, program, ...args.split(" ")],
    folderWith({ "SKILL.md": job.skill, "cases.csv": job.csv }),
  );
}

/** Runs this build and another one in turn, so that both meet the same machine. */
export async function benchAgainst(other: string): Promise<void> {
  const { job, model } = await startMeteredModel();
  const [ours, theirs]: [Use[], Use[]] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round += 1) {
      theirs.push(await evaluateWith(other, job, model));
      ours.push(await evaluateWith(WHETSTONE, job, model));
    }
  } finally {
    await model.close();
  }
  function compare(
    what: string,
    figureOf: (use: Use) => number,
    holds: (now: number, then: number) => boolean,
  ): void {
    const [now, then] = [percentile(ours.map(figureOf), 0.5), percentile(theirs.map(figureOf), 0.5)];
    report(what, `${now.toFixed(2)}, against ${then.toFixed(2)}`, holds(now, then));
  }
  const withinAFifth = (now: number, then: number): boolean => now <= 1.2 * then;
  compare(
    "Share of the limit, in percent",
    ({ wallMs }) => (100 * LEAST_MS) / wallMs,
    (now, then) => now >= then - 1,
  );
  compare("CPU for each call, in ms", ({ cpuMs }) => cpuMs / CALLS, withinAFifth);
  compare("Peak memory, in MB", ({ peakMb }) => peakMb, withinAFifth);
}

export async function benchCalls(peer: Peer | undefined): Promise<void> {
  const { job, meter, model } = await startMeteredModel();
  try {
    let theirs: Use | undefined;
    if (peer) {
      theirs = await runPromptfoo(peer, job, model.url, IN_FLIGHT);
      reportRate("promptfoo", theirs.wallMs, model, meter, false);
      report("promptfoo, CPU for each call", millis(theirs.cpuMs / CALLS));
      report("promptfoo, peak memory", `${theirs.peakMb.toFixed(0)} MB`);
    }
    const { wallMs, cpuMs, peakMb } = await evaluateWith(WHETSTONE, job, model);
    reportRate("Command line", wallMs, model, meter);
    const mostCpuMs = Math.min(TARGET.cpuMs * CALLS, (theirs?.cpuMs ?? Infinity) / 2);
    report("Command line, CPU for each call", millis(cpuMs / CALLS), cpuMs <= mostCpuMs);
    report("Command line, peak memory", `${peakMb.toFixed(0)} MB`, peakMb <= TARGET.peakMb);
    await throughDashboard(job, model, meter);
  } finally {
    await model.close();
  }
}
