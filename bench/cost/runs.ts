// The runs whose plans are checked. The models are the scripted ones of the other benchmarks and of the tests.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import type { OptimizeOptions } from "@whetstone/library";
import {
  type ChatHandler,
  type ChatRequest,
  isJudgeRequest,
  judgeHandler,
  paddedJob,
  routingJob,
  SPENDING_EXAMPLE,
  spendingJob,
  triggerJob,
  workJob,
} from "@whetstone/testing";

import { answer, makeCases, random, SKILL } from "../optimizers/job";
import { optimize } from "../optimizers/optimizer";
import { folderWith } from "../speed/command";

type Setup = { handler: ChatHandler; options: OptimizeOptions };
type Run = { name: string; command: "eval" | "optimize"; setup(seed: number): Setup };

/** Prose to make a skill long. */
const HANDBOOK = readFileSync(new URL("../../docs/reference/methods.md", import.meta.url), "utf8").slice(
  0,
  20_000,
);

const WORDS = HANDBOOK.split(/\s+/);

function onDisk(skill: string, name: string, cases: string): OptimizeOptions {
  const folder = folderWith({ "SKILL.md": skill, [name]: cases });
  return { skill: join(folder, "SKILL.md"), cases: join(folder, name) };
}

/** The simulation of the optimizers' benchmark: a noisy target, and an optimizer whose edits are often wrong. */
function simulated(
  count: number,
  options: OptimizeOptions = {},
  { skill = SKILL, barren = false } = {},
): Run["setup"] {
  return (seed) => {
    const world = { seed, barren };
    const rows = makeCases(world, count).map(({ input, team }) => `${input},${team}\n`);
    return {
      options: { ...onDisk(skill, "cases.csv", `input,label\n${rows.join("")}`), ...options },
      handler: ({ model, system, user }) =>
        model === "optimizer" ? optimize(user) : answer(world, system, user, 0),
    };
  };
}

/** Scripted models are terse. This gives a passage of `least` words to ten times as many, the same for the same request. */
function prose(least: number, { user, turn }: ChatRequest): string {
  return WORDS.slice(0, Math.round(least * 10 ** random("prose", user, turn))).join(" ");
}

/** The simulation's cases, each with a written expectation, and answers that explain themselves. */
function judged(count: number, options: OptimizeOptions = {}): Run["setup"] {
  return (seed) => {
    const world = { seed, barren: false };
    const cases = makeCases(world, count).map(({ input, team }) => ({
      prompt: input,
      expectations: [`Names ${team}`],
    }));
    const handler: ChatHandler = (request) => {
      const { model, system, user } = request;
      if (isJudgeRequest(request)) return judgeHandler(request);
      if (model === "optimizer") return optimize(user.replaceAll(/Not met: "Names (\w+)/g, "Expected $1."));
      return `${answer(world, system, user, 0)}. ${prose(40, request)}`;
    };
    return { options: { ...onDisk(SKILL, "cases.json", JSON.stringify(cases)), ...options }, handler };
  };
}

/** An agent that says what it is doing in each turn. */
const narrating =
  (handler: ChatHandler): ChatHandler =>
  async (request) => {
    const response = await handler(request);
    return typeof response === "string" ? response : { ...response, text: prose(15, request) };
  };

function solvable(): Setup {
  const { skill, csv, handler } = routingJob();
  return { options: onDisk(skill, "cases.csv", csv), handler };
}

function triggers(): Setup {
  const { skill, csv, handler } = triggerJob();
  return { options: { ...onDisk(skill, "queries.csv", csv), model: "compatible/strong" }, handler };
}

function padded(): Setup {
  const { skill, csv, handler } = paddedJob();
  return { options: { ...onDisk(skill, "cases.csv", csv), method: "shrink" }, handler };
}

function converter(): Setup {
  const { files, json, handler } = workJob({ cases: 12 });
  return { options: { skill: { files }, cases: JSON.parse(json).cases, sandbox: "portable" }, handler };
}

const spending =
  (options: OptimizeOptions): Run["setup"] =>
  (seed) => ({
    options: {
      skill: join(SPENDING_EXAMPLE, "skill"),
      cases: join(SPENDING_EXAMPLE, "cases.yaml"),
      ...options,
    },
    handler: narrating(spendingJob({ seed, slips: 0.05, guesses: 0.3 })),
  });

const long = { skill: `${SKILL}\n${HANDBOOK}` };

export const RUNS: Run[] = [
  { name: "eval, 200 labels", command: "eval", setup: simulated(200) },
  { name: "eval, a 20 KB skill", command: "eval", setup: simulated(200, {}, long) },
  { name: "eval against no skill, 20 cases", command: "eval", setup: simulated(20, { baseline: "none" }) },
  { name: "eval with a judge", command: "eval", setup: judged(60) },
  { name: "eval of triggers", command: "eval", setup: triggers },
  { name: "eval of an agent", command: "eval", setup: spending({}) },
  { name: "auto, 300 cases", command: "optimize", setup: simulated(300) },
  { name: "auto, 1,000 cases", command: "optimize", setup: simulated(1000) },
  { name: "auto, 750 calls", command: "optimize", setup: simulated(300, { maxCalls: 750 }) },
  { name: "auto, a 20 KB skill", command: "optimize", setup: simulated(300, { maxCalls: 750 }, long) },
  { name: "auto, no thinking", command: "optimize", setup: simulated(300, { improverEffort: "none" }) },
  { name: "auto in folds, 40 cases", command: "optimize", setup: simulated(40) },
  { name: "auto with a judge", command: "optimize", setup: judged(200, { maxCalls: 1000 }) },
  { name: "auto on triggers", command: "optimize", setup: triggers },
  { name: "auto with an agent", command: "optimize", setup: spending({ maxCalls: 1000 }) },
  { name: "classic, 100 cases", command: "optimize", setup: simulated(100, { preset: "classic" }) },
  { name: "shrink", command: "optimize", setup: padded },
  { name: "Extreme: nothing to learn", command: "optimize", setup: simulated(300, {}, { barren: true }) },
  { name: "Extreme: solved in four edits", command: "optimize", setup: solvable },
  { name: "Extreme: three terse turns", command: "eval", setup: converter },
];
