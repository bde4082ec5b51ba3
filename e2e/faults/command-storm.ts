import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { type CommandRun, type Ended, folderFor, launch } from "./command-runs";
import { leftBehind } from "./episodes";
import { type FaultyModel, type ModelFault, startFaultyModel } from "./model";
import { type Draw, dealer, seededDraw } from "./plan";

export const STOP_KINDS = ["SIGKILL", "SIGINT", "SIGHUP", "torn line"] as const;
type StopKind = (typeof STOP_KINDS)[number];

const WORKERS = 4;
/** How long the command waits for its calls in flight, after a signal that it can catch. */
const GRACE_MS = 3000;
/** The only keys of a result that a fault may change. */
const MAY_DIFFER = ["created_at", "lost_requests", "lost_usd"];

export type CommandStormPlan = {
  seed: number;
  runs: readonly CommandRun[];
  /** How many times each kind of run is made under faults, and how often each of those is stopped. */
  rounds: number;
  stopsPerRun: number;
  modelFaults: readonly ModelFault[];
  /** A stop comes with a request, or up to this much later, so that it can also fall between calls and between steps. */
  mostDelayMs: number;
  timeoutSeconds: number;
};

export type CommandStormReport = {
  /** The runs that were made under faults. */
  runs: number;
  /** One line for each run that is not as it should be. */
  wrong: string[];
  /** The stops that ended a process before its run had ended. */
  stops: StopKind[];
  modelFaults: ModelFault[];
  /** The stops that came while an episode was under way, and the requests that failed after an episode's first turn. */
  inEpisodes: { stops: StopKind[]; failedTurns: number };
  /** The answers that the model gave under faults, and those beyond what undisturbed runs need. */
  answered: number;
  repeated: number;
};

type Storm = CommandStormPlan & {
  below: Draw;
  nextStop(): StopKind;
  nextModelFault(): ModelFault;
  report: CommandStormReport;
};

type Outcome = Ended & {
  answered: number;
  /** The most calls that its stops can have caught in flight. */
  mostLost: number;
  /** What it left in its folder: `results.json`, and the number of lines in `calls.jsonl`. */
  saved: { result: unknown; calls: number };
};

/** Leaves what a kill in the middle of a write leaves: the start of a line, with no end. */
function tearJournal(file: string, below: Draw): void {
  const lines = readFileSync(file, "utf8").trimEnd().split("\n");
  const line = Buffer.from(lines[below(lines.length)] ?? "");
  appendFileSync(file, line.subarray(0, 1 + below(line.length - 1)));
}

const wasStopped = ({ code, stdout }: Ended): boolean =>
  code === null || /"exit_reason": "interrupted/.test(stdout);

/** Runs the command until the model has had that many requests, and then stops it. It may end by itself first. */
async function runAndStop(
  { below, nextStop, nextModelFault, mostDelayMs, report }: Storm,
  model: FaultyModel,
  { args, cwd, requests }: { args: string; cwd: string; requests: number },
): Promise<Ended & { mostLost: number }> {
  const [kind, fault, delayMs] = [nextStop(), nextModelFault(), below(mostDelayMs + 1)];
  const signal = kind === "torn line" ? "SIGKILL" : kind;
  void model
    .afterRequests(1 + below(requests))
    .then(() => model.fail(fault, 1))
    .then(() => report.modelFaults.push(fault));

  const { child, ended } = launch(args, cwd);
  await Promise.race([model.afterRequests(requests), ended]);
  if (delayMs > 0) await sleep(delayMs);
  const signalledMs = performance.now();
  const isInEpisode = model.episodes.underWay.size > 0;
  child.kill(signal);
  const end = await ended;
  const losesCalls = signal === "SIGKILL" || performance.now() - signalledMs >= GRACE_MS;
  if (wasStopped(end)) report.stops.push(kind);
  if (wasStopped(end) && isInEpisode) report.inEpisodes.stops.push(kind);
  if (kind === "torn line" && end.code === null)
    tearJournal(path.join(cwd, "out/whetstone-journal.jsonl"), below);
  return { ...end, mostLost: losesCalls ? WORKERS : 0 };
}

/** Takes a run to its end. It is stopped after each of these numbers of requests, and resumed. */
async function makeRun(storm: Storm, run: CommandRun, gaps: readonly number[]): Promise<Outcome> {
  const model = await startFaultyModel(run);
  const cwd = folderFor(run);
  const files = "--skill-path SKILL.md --eval-set cases --out out";
  let args = `${run.args} ${files} --base-url ${model.url} --workers ${WORKERS} --timeout ${storm.timeoutSeconds}`;
  let mostLost = 0;
  try {
    for (const requests of gaps) {
      const end = await runAndStop(storm, model, { args, cwd, requests });
      mostLost += end.mostLost;
      if (end.code !== null && end.stdout === "")
        throw new Error(`${run.name} gave no result: ${end.stderr}`);
      args = "resume out";
      if (!wasStopped(end)) break;
    }
    const end = await launch(args, cwd).ended;
    if (end.stdout === "") throw new Error(`${run.name} gave no result: ${end.stderr}`);
    const read = (name: string): string => readFileSync(path.join(cwd, "out", name), "utf8");
    const saved = {
      result: JSON.parse(read("results.json")),
      calls: read("calls.jsonl").split("\n").length - 1,
    };
    return { ...end, answered: model.counts.answered, mostLost, saved };
  } finally {
    storm.report.inEpisodes.failedTurns += model.episodes.failedTurns;
    await model.close();
  }
}

function faultsOf(calm: Outcome, run: Outcome): string[] {
  const [expected, result] = [JSON.parse(calm.stdout), JSON.parse(run.stdout)];
  const differing = Object.keys({ ...expected, ...result }).filter(
    (key) => !MAY_DIFFER.includes(key) && !isDeepStrictEqual(result[key], expected[key]),
  );
  const repeated = run.answered - calm.answered;
  return [
    differing.length > 0 && `differs in ${differing.join(", ")}`,
    run.code !== calm.code && `exits with ${run.code}`,
    !isDeepStrictEqual(run.saved, { result, calls: calm.saved.calls }) && "has saved other results or calls",
    (repeated < 0 || repeated > run.mostLost) &&
      `repeats ${repeated} calls, with ${run.mostLost} at most in flight`,
    repeated > result.lost_requests &&
      `repeats ${repeated} calls, and reports ${result.lost_requests} as lost`,
  ].filter((fault) => fault !== false);
}

/** The requests between stops, which are spread at random over a run of that many. */
function planGaps({ below, stopsPerRun }: Storm, requests: number): number[] {
  const places = Array.from({ length: stopsPerRun }, () => 1 + below(requests)).sort((a, b) => a - b);
  return places.map((place, index) => Math.max(1, place - (places[index - 1] ?? 0)));
}

/** Makes each kind of run once undisturbed, and then under faults, and compares the two. */
export async function commandStorm(
  plan: CommandStormPlan,
  onRun?: (run: CommandRun) => void,
): Promise<CommandStormReport> {
  const below = seededDraw(plan.seed);
  const report: CommandStormReport = {
    runs: 0,
    wrong: [],
    stops: [],
    modelFaults: [],
    inEpisodes: { stops: [], failedTurns: 0 },
    answered: 0,
    repeated: 0,
  };
  const deals = { nextStop: dealer(STOP_KINDS, below), nextModelFault: dealer(plan.modelFaults, below) };
  const storm = { ...plan, ...deals, below, report };

  for (const run of plan.runs) {
    onRun?.(run);
    const calm = await makeRun(storm, run, []);
    const { unjudged, best_docs, seed_docs } = JSON.parse(calm.stdout);
    const keptNothing = run.args.startsWith("optimize") && isDeepStrictEqual(best_docs, seed_docs);
    if (calm.code !== 0 || unjudged > 0 || keptNothing) {
      throw new Error(`The undisturbed run of ${run.name} is no yardstick: ${calm.stderr}`);
    }
    for (let round = 1; round <= plan.rounds; round += 1) {
      const disturbed = await makeRun(storm, run, planGaps(storm, calm.answered));
      const faults = faultsOf(calm, disturbed);
      if (faults.length > 0) report.wrong.push(`Run ${round} of ${run.name} ${faults.join(", and ")}.`);
      report.runs += 1;
      report.answered += disturbed.answered;
      report.repeated += disturbed.answered - calm.answered;
    }
  }
  report.wrong.push(...(await leftBehind()));
  return report;
}
