import { judgeHandler } from "@whetstone/testing";

import type { Case, TaskCase } from "../cases/case";
import { episodeOf } from "../graders/episode";
import type { Model, ModelReply, ModelRequest } from "../model";
import type { RunSettings } from "../run/config";
import { MemoryStore } from "../run/memory-store";
import { planRun } from "../run/plan";
import { runToEnd } from "../run/step";
import type { EpochRecord } from "../search/records";
import { start } from "../search/state";
import type { Documents } from "../skill/documents";
import type { Edit } from "../skill/edits/edit";
import type { PastResult, Ports } from "../trials/ports";
import { LANGUAGE_MODEL, type Target } from "../trials/target";

type Reply = string | Partial<ModelReply>;
export type Script = (request: ModelRequest, call: number) => Reply | Promise<Reply>;

function scriptedModel(script: Script): Model & { requests: ModelRequest[] } {
  const requests: ModelRequest[] = [];
  return {
    requests,
    async complete(request) {
      const reply = await script(request, requests.push(request) - 1);
      const given = typeof reply === "string" ? { text: reply } : reply;
      return { text: "", truncated: false, inputTokens: null, outputTokens: null, ...given };
    },
  };
}

export const asTarget = (model: Model): Target => ({
  run: async (_skill, _case, { prompt, signal, watch }) =>
    episodeOf(await model.complete(prompt, signal, watch)),
});

export const lastMessage = (request: ModelRequest): string => request.messages.at(-1)?.content ?? "";

export function edit(text: string, rest: Partial<Edit> = {}): Edit {
  return { op: "add", target: "skill", find: "", text, reason: "", cases: [], ...rest };
}

/** An optimizer that proposes one batch a call, and nothing once they run out. */
export function proposing(...batches: (Edit[] | string)[]): Script {
  return (_request, call) => {
    const batch = batches[call] ?? [];
    return typeof batch === "string" ? batch : JSON.stringify({ edits: batch, rationale: "A reason." });
  };
}

export const TOPICS = ["apple", "birch", "cedar", "daisy"];

/** For each topic, `each` training cases and as many for validation. An input reads `apple train 0`. */
export function topicCases(each = 2): TaskCase[] {
  return TOPICS.flatMap((topic) =>
    (["train", "validation"] as const).flatMap((split) =>
      Array.from({ length: each }, (_, index): TaskCase => {
        const id = `${topic}-${split}-${index}`;
        return { id, input: id.replaceAll("-", " "), split, checks: [{ grader: "exact", oneOf: ["right"] }] };
      }),
    ),
  );
}

/** A target that is right about a topic when its documents say `Know TOPIC`, unless they say `Forget`. */
export const knowsTopics: Script = (request) => {
  const [topic] = lastMessage(request).split(" ");
  return request.system.includes(`Know ${topic}`) && !request.system.includes("Forget") ? "right" : "wrong";
};

type Options = Partial<RunSettings> & {
  target?: Script;
  propose?: Script;
  /** The model named `judge`. */
  decide?: Script;
  cases?: Case[];
  /** More targets, by name. */
  others?: Record<string, Script>;
  past?: PastResult[];
  documents?: Partial<Documents>;
  marks?: Set<string>;
  seen?: Set<string>;
  /** The documents of a measuring run's baseline. */
  against?: Documents;
};

export function prepareRun({
  target = knowsTopics,
  propose = proposing(),
  decide = (request) => judgeHandler({ user: lastMessage(request) }),
  cases = topicCases(),
  documents,
  marks,
  seen,
  against,
  others = {},
  past = [],
  ...settings
}: Options = {}) {
  const planned = planRun(
    {
      method: "edits",
      preset: "classic",
      targets: ["target", ...Object.keys(others)],
      optimizer: "optimizer",
      ...settings,
    },
    cases,
    { marks, seen },
  );
  const models = {
    target: scriptedModel(target),
    optimizer: scriptedModel(propose),
    judge: scriptedModel(decide),
  };
  const journal = new MemoryStore();
  const ports: Ports & { journal: MemoryStore } = {
    cases: planned.cases,
    models: new Map(Object.entries(models)),
    targets: new Map([
      ["target", asTarget(models.target)],
      ...Object.entries(others).map(([name, script]) => [name, asTarget(scriptedModel(script))] as const),
    ]),
    past: async () => past,
    journal,
    signal: new AbortController().signal,
  };
  const first = start(
    planned.config,
    {
      description: "",
      skill: "Know apple.\n",
      guidance: null,
      ...documents,
    },
    against,
  );
  return { ...models, plan: planned.plan, journal, ports, first };
}

export async function scriptedRun(options: Options = {}) {
  const run = prepareRun(options);
  const records: EpochRecord[] = [];
  const end = await runToEnd(run.first, run.ports, ({ record }) => void (record && records.push(record)));
  const epochs = records.filter(({ epoch }) => epoch > 0);
  return { ...run, ...end, records, epochs, outcomes: epochs.map(({ outcome }) => outcome) };
}

/** The settings of a run on a target that, like the keyword router, is free and reads only the routing table. */
export const ON_ROUTER = {
  targets: ["router"],
  abilities: {
    router: {
      ...LANGUAGE_MODEL,
      free: true,
      reads: "routing-table",
      writes: false,
      answersWithSilence: true,
    },
  },
};
