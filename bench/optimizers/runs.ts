// One run of an optimizer on the simulated job, through its OpenAI-compatible server.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import {
  MemoryStore,
  type Model,
  type Paired,
  type PresetName,
  planRun,
  runToEnd,
  start,
  type Verdict,
} from "@whetstone/core";
import { createModel } from "@whetstone/models";
import { chatTarget } from "@whetstone/targets";
import { startModelServer } from "@whetstone/testing";

import { makeCases, SKILL, trueScore, type World } from "./job";
import { BARREN_WORLDS, ROUTING_JOB, type Simulation, type WorldName } from "./worlds";

export type GepaSettings = { validationShare: number; minibatch: number };

export type Experiment = World & {
  cases: number;
  budget: number;
  optimizer: PresetName | GepaSettings;
  /** Without it, the job is the routing job. */
  worldName?: WorldName;
};

const jobOf = ({ worldName }: Experiment): Simulation =>
  worldName ? BARREN_WORLDS[worldName].job : ROUTING_JOB;

export type Result = {
  /** As the server counted them. */
  calls: number;
  trueGain: number;
  verdict: Verdict | null;
  reported: Paired["gain"] | null;
  /** The true gain of the best after each step, and the calls by then. */
  path: { calls: number; trueGain: number }[];
};

export type Options = { python: string /** Skips HTTP, which changes no result. */; direct: boolean };

type Handler = (request: { model: string; system: string; user: string }) => string;

function handlerOf(world: Experiment): Handler & { calls(): number } {
  const { answer, optimize } = jobOf(world);
  const asked = new Map<string, number>();
  let calls = 0;
  const handler: Handler = ({ model, system, user }) => {
    calls += 1;
    if (model === "optimizer") return optimize(user);
    const times = asked.get(system + user) ?? 0;
    asked.set(system + user, times + 1);
    return answer(world, system, user, times);
  };
  return Object.assign(handler, { calls: () => calls });
}

function directModel(model: string, handler: Handler): Model {
  return {
    async complete({ system, messages }) {
      const text = handler({ model, system, user: messages.at(-1)?.content ?? "" });
      return { text, truncated: text === "", inputTokens: null, outputTokens: null };
    },
  };
}

const gainOf = (world: World, skill: string): number => trueScore(world, skill) - trueScore(world, SKILL);

async function runWhetstone(
  experiment: Experiment,
  preset: PresetName,
  open: (modelId: string) => Model,
): Promise<Omit<Result, "calls">> {
  const all = jobOf(experiment)
    .cases(experiment, experiment.cases)
    .map(({ input, team }, index) => {
      return { id: String(index), input, label: team, checks: [{ grader: "label" as const, oneOf: [team] }] };
    });
  // Only the budget ends a run: `classic` would otherwise stop at its fifth epoch.
  const settings = { preset, epochs: 50, maxCalls: experiment.budget };
  const { config, cases } = planRun(
    { ...settings, method: "edits", targets: ["target"], optimizer: "optimizer" },
    all,
  );
  const journal = new MemoryStore();
  const targets = new Map([["target", chatTarget(open("target"))]]);
  const models = new Map([["optimizer", open("optimizer")]]);
  const path: Result["path"] = [];
  const { state, halt } = await runToEnd(
    start(config, { description: "", skill: SKILL, guidance: null }),
    { cases, targets, models, journal, signal: new AbortController().signal },
    ({ state: { best } }) =>
      void path.push({ calls: journal.spent(), trueGain: gainOf(experiment, best.documents.skill) }),
  );
  if (halt) throw new Error(`A run halted: ${JSON.stringify(halt)}`);
  const trueGain = gainOf(experiment, state.best.documents.skill);
  return { trueGain, verdict: state.verdict, reported: state.paired?.gain ?? null, path };
}

let peer: { ask(job: unknown): Promise<string> } | undefined;

/** One Python process for all of a worker's runs: it takes a job on each line, and answers on one. */
function openPeer(python: string): NonNullable<typeof peer> {
  const script = fileURLToPath(new URL("gepa_peer.py", import.meta.url));
  const child = spawn(python, [script], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(job) {
      child.stdin.write(`${JSON.stringify(job)}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`${python} ended. Check that it has the package gepa.`);
      return JSON.parse(value);
    },
  };
}

export async function runExperiment(experiment: Experiment, { python, direct }: Options): Promise<Result> {
  const { optimizer, seed, budget } = experiment;
  const handler = handlerOf(experiment);
  const server = await startModelServer((request) => handler(request) || { finishReason: "length" });
  try {
    if (typeof optimizer === "string") {
      const open = (modelId: string): Model =>
        direct
          ? directModel(modelId, handler)
          : createModel({ provider: "compatible", modelId, apiKey: null, baseUrl: server.url });
      return { ...(await runWhetstone(experiment, optimizer, open)), calls: handler.calls() };
    }
    peer ??= openPeer(python);
    const cases = makeCases(experiment, experiment.cases);
    const best = await peer.ask({ ...optimizer, url: server.url, skill: SKILL, cases, seed, budget });
    return {
      calls: handler.calls(),
      trueGain: gainOf(experiment, best),
      verdict: null,
      reported: null,
      path: [],
    };
  } finally {
    await server.close();
  }
}
