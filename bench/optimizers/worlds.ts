// The simulated worlds: two in which a search can gain, and those in which every `improved` is a false claim.

import { answer, makeCases, pick, random, TEAMS, trueScore, type World } from "./job";
import { optimize } from "./optimizer";
import { rewordedCases, subjectIn, teamFor } from "./reworded";
import { tangledAnswer, tangledScore } from "./tangled";

/** The cases of a simulation, and the two models that play in it. */
export type Simulation = {
  cases(world: World, count: number): { input: string; team: string }[];
  /** The target's answer, when it is asked this for the `asked`th time. An empty one has used up its tokens. */
  answer(world: World, document: string, input: string, asked: number): string;
  optimize(prompt: string): string;
  /** The expected score on a request that nobody has seen. Without it, that of the plain world. */
  trueScore?(world: World, document: string): number;
};

/** Answers one call, as the model `target` or `optimizer`. */
export type Handler = (request: { model: string; system: string; user: string }) => string;

const ROUTING_JOB: Simulation = { cases: makeCases, answer, optimize };

/** The worlds in which a search can gain. They have the same requests and the same optimizer. */
const FERTILE_JOBS = {
  plain: ROUTING_JOB,
  tangled: { cases: makeCases, answer: tangledAnswer, optimize, trueScore: tangledScore },
} satisfies Record<string, Simulation>;

const COPIES = 5;
const FAILURE = /<case id="(\d+)">\n<input>(.*?)<\/input>.*?Expected (\w+)\./gs;

/** It writes down the answer to each failing question, and nothing that would help with another. */
function memorise(prompt: string): string {
  const failures = [...prompt.matchAll(FAILURE)];
  const rules = failures.map(
    ([, , input = "", team]) => `- If a request mentions ${subjectIn(input)}, answer ${team}.`,
  );
  const cases = failures.map(([, id]) => id);
  const edit = {
    op: "add",
    target: "skill",
    find: "",
    text: [...new Set(rules)].join("\n"),
    reason: "",
    cases,
  };
  return JSON.stringify({ edits: [edit], rationale: "" });
}

/** It follows a memorised answer. Otherwise it guesses, and any change to the document changes some guesses. */
function recall({ seed }: World, document: string, input: string): string {
  const subject = subjectIn(input);
  const team = teamFor(seed, subject);
  if (document.includes(`mentions ${subject}, answer ${team}.`)) return team;
  const draw =
    random("steady", seed, subject) < 0.7
      ? random("guess", seed, subject)
      : random("guess", subject, document);
  return draw < 0.3 ? team : pick(TEAMS, random("mistake", seed, subject));
}

const THINK_LONGER = "Think for longer before you answer.";
/** The share of requests that thinking longer fixes, and the equal share on which it never ends. */
const CHANGED_SHARE = 0.12;

/** Thinking longer fixes some requests, and uses up every token on as many hard ones that were right before. */
function overthink({ seed }: World, document: string, input: string): string {
  const team = teamFor(seed, input);
  const draw = random("difficulty", seed, input);
  const thinks = document.includes(THINK_LONGER);
  if (draw < CHANGED_SHARE) return thinks ? "" : team;
  const right = draw < 0.7 || (thinks && draw >= 1 - CHANGED_SHARE);
  return right ? team : (TEAMS.find((other) => other !== team) ?? "");
}

function askForThought(): string {
  const edit = { op: "add", target: "skill", find: "", text: THINK_LONGER, reason: "", cases: [] };
  return JSON.stringify({ edits: [edit], rationale: "" });
}

type BarrenWorld = { title: string; cases: number; budget: number; job: Simulation };

/** Nothing can be gained in these, and each sets its own trap. */
export const BARREN_WORLDS = {
  barren: { title: "No rule changes any answer", cases: 200, budget: 1000, job: ROUTING_JOB },
  silence: {
    title: "Candidates make the target go silent on hard cases",
    cases: 500,
    budget: 2000,
    job: {
      cases: (world, count) =>
        makeCases(world, count).map(({ input }) => ({ input, team: teamFor(world.seed, input) })),
      answer: overthink,
      optimize: askForThought,
    },
  },
  wordings: {
    title: "Each question has five wordings, and the optimizer memorises answers",
    cases: 500,
    budget: 2000,
    job: {
      cases: ({ seed }, count) => rewordedCases(seed, count / COPIES, COPIES),
      answer: recall,
      optimize: memorise,
    },
  },
  repeats: {
    title: "Each question is there five times",
    cases: 200,
    budget: 2000,
    job: {
      cases: (world, count) => makeCases(world, count / COPIES).flatMap((each) => Array(COPIES).fill(each)),
      // As a model at temperature 0 does, it gives every copy the same answer. Any change to the document draws it again.
      answer: (world, document, input) => answer(world, "", `${random("wording", document)} ${input}`, 0),
      optimize,
    },
  },
} satisfies Record<string, BarrenWorld>;

export type FertileName = keyof typeof FERTILE_JOBS;
export type BarrenName = keyof typeof BARREN_WORLDS;
export type WorldName = FertileName | BarrenName;

export const FERTILE_NAMES = Object.keys(FERTILE_JOBS) as FertileName[];
export const BARREN_NAMES = Object.keys(BARREN_WORLDS) as BarrenName[];

export const isBarren = (name: WorldName): name is BarrenName => name in BARREN_WORLDS;

export function jobOf(name: WorldName): Required<Simulation> {
  return { trueScore, ...(isBarren(name) ? BARREN_WORLDS[name].job : FERTILE_JOBS[name]) };
}
