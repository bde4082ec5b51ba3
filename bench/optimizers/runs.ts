// One run of an optimizer on the simulated job.

import {
  MemoryStore,
  type Model,
  mean,
  type Paired,
  type PresetName,
  planRun,
  runToEnd,
  start,
  type Verdict,
} from "@whetstone/core";
import { attemptOutcome, type ShownOutcome } from "@whetstone/core/result";
import { createModel } from "@whetstone/models";
import { chatTarget } from "@whetstone/targets";
import { startModelServer } from "@whetstone/testing";

import { askGepa, type GepaSettings } from "./gepa";
import { SKILL, type World } from "./job";
import { type Handler, isBarren, jobOf, type WorldName } from "./worlds";

export type Experiment = {
  worldName: WorldName;
  seed: number;
  cases: number;
  budget: number;
  optimizer: PresetName | GepaSettings;
};

const worldOf = ({ seed, worldName }: Experiment): World => ({ seed, barren: isBarren(worldName) });

export type Result = {
  /** As the simulated models counted them. */
  calls: number;
  trueGain: number;
  /** Only in a run in folds: the mean true gain of the best versions of the folds' searches. */
  foldsGain?: number;
  verdict: Verdict | null;
  reported: Paired["gain"] | null;
  /** The true gain of the best after each step, and the calls by then. */
  path: { calls: number; trueGain: number }[];
  /** Each candidate that a gate decided on: its true gain over its parent, and what was decided. */
  races: { trueGain: number; outcome: ShownOutcome }[];
};

/** With `http`, Whetstone reaches the models through an OpenAI-compatible server, which changes no result. */
export type Options = { python: string; http: boolean };

function handlerOf(experiment: Experiment): Handler & { calls(): number } {
  const { answer, optimize } = jobOf(experiment.worldName);
  const world = worldOf(experiment);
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

function gainOf(experiment: Experiment, skill: string): number {
  const { trueScore } = jobOf(experiment.worldName);
  return trueScore(worldOf(experiment), skill) - trueScore(worldOf(experiment), SKILL);
}

async function runWhetstone(
  experiment: Experiment,
  preset: PresetName,
  open: (modelId: string) => Model,
): Promise<Omit<Result, "calls">> {
  const all = jobOf(experiment.worldName)
    .cases(worldOf(experiment), experiment.cases)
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
  const races: Result["races"] = [];
  const gains = new Map([[0, 0]]);
  const { state, halt } = await runToEnd(
    start(config, { description: "", skill: SKILL, guidance: null }),
    { cases, targets, models, journal, signal: new AbortController().signal },
    ({ state: { best }, record, candidates }) => {
      path.push({ calls: journal.spent(), trueGain: gainOf(experiment, best.documents.skill) });
      for (const { number, documents } of candidates) gains.set(number, gainOf(experiment, documents.skill));
      for (const attempt of record?.attempts ?? []) {
        const trueGain = (gains.get(attempt.number) ?? 0) - (gains.get(attempt.parent) ?? 0);
        races.push({ trueGain, outcome: attemptOutcome(attempt) });
      }
    },
  );
  if (halt) throw new Error(`A run halted: ${JSON.stringify(halt)}`);
  const trueGain = gainOf(experiment, state.best.documents.skill);
  const foldsGain =
    state.folds && mean(state.folds.bests.map(({ documents }) => gainOf(experiment, documents.skill)));
  return { trueGain, foldsGain, verdict: state.verdict, reported: state.paired?.gain ?? null, path, races };
}

export async function runExperiment(experiment: Experiment, { python, http }: Options): Promise<Result> {
  const { optimizer, seed, budget } = experiment;
  const handler = handlerOf(experiment);
  if (typeof optimizer !== "string") {
    const cases = jobOf(experiment.worldName).cases(worldOf(experiment), experiment.cases);
    const best = await askGepa(python, { ...optimizer, skill: SKILL, cases, seed, budget }, handler);
    const trueGain = gainOf(experiment, best);
    return { calls: handler.calls(), trueGain, verdict: null, reported: null, path: [], races: [] };
  }
  const server = http
    ? await startModelServer((request) => handler(request) || { finishReason: "length" })
    : null;
  const open = (modelId: string): Model =>
    server
      ? createModel({ provider: "compatible", modelId, apiKey: null, baseUrl: server.url })
      : directModel(modelId, handler);
  try {
    return { ...(await runWhetstone(experiment, optimizer, open)), calls: handler.calls() };
  } finally {
    await server?.close();
  }
}
