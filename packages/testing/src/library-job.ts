import { createHash } from "node:crypto";

import type { ChatRequest, ChatResponse } from "./model-server";

export type LibrarySkill = {
  name: string;
  description: string;
  /** The text of its SKILL.md. */
  text: string;
  /** Eight task cases, with the columns `input` and `expected`. */
  tasksCsv: string;
  /** Ten queries that should load it. */
  queries: string[];
  /** One that should not. */
  unwanted: string;
  /** Those eleven. */
  triggersCsv: string;
};

export type LibraryJob = {
  skills: LibrarySkill[];
  /** Plays the model ids `large` and `small`. It keeps no state. */
  handler: (request: ChatRequest) => ChatResponse;
};

const SUBJECTS =
  "invoice contract release incident payroll survey budget ticket roadmap schema audit campaign lease recipe patent syllabus shipment grant podcast warranty".split(
    " ",
  );
const JOBS = "review drafting summary search export translation checks charts archive import".split(" ");
const OPENINGS = [
  ...["Help me with", "Start on", "I am stuck on", "Take over", "Finish"],
  ...["Have a go at", "Redo", "We are late with", "Walk me through", "Speed up"],
];
const ITEMS = "first second third fourth fifth sixth seventh eighth".split(" ");

/** A number from 0 to 1 that depends only on the text. */
const chance = (text: string): number => createHash("sha256").update(text).digest().readUInt16BE() / 2 ** 16;

const nameAt = (index: number): string =>
  `${SUBJECTS[Math.floor(index / 2) % SUBJECTS.length]}-${JOBS[(index % 2) + 2 * Math.floor(index / 40)]}`;

function skillAt(index: number): LibrarySkill {
  const name = nameAt(index);
  const topic = name.replace("-", " ");
  const description = `Handles ${topic} for a team.`;
  const link = index % 9 === 3 ? "See [the checklist](references/checklist.md).\n" : "";
  const body = `Follow the house rules.\n${"Check each figure twice. ".repeat(20 + ((index * 37) % 200))}\n\n${link}`;
  const queries = OPENINGS.map((opening) => `${opening} the ${topic}`);
  const unwanted = `Define the term ${topic}`;
  return {
    ...{ name, description, queries, unwanted },
    text: `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}`,
    tasksCsv: `input,expected\n${ITEMS.map((item) => `Do the ${item} step of the ${topic},Done ${item}\n`).join("")}`,
    triggersCsv: `query,should_trigger\n${queries.map((query) => `${query},true\n`).join("")}${unwanted},false\n`,
  };
}

/**
 * Up to 200 skills, in pairs that share a subject. In every third pair, the first skill loses some queries to the second,
 * and more of them on `small`. Every fifth skill adds nothing to a score.
 */
export function libraryJob(size: number): LibraryJob {
  const skills = Array.from({ length: size }, (_, index) => skillAt(index));
  const indexIn = (text: string): number =>
    skills.findIndex(({ name }) => text.endsWith(name.replace("-", " ")));

  function route({ model, user }: ChatRequest): ChatResponse {
    const asked = /^Load the skill named (\S+)\.$/.exec(user)?.[1];
    if (asked) return { load: [asked] };
    const index = indexIn(user);
    const draw = chance(user) / (model === "small" ? 1 : 0.5);
    if (user.startsWith("Define"))
      return draw < 0.1 ? { load: [nameAt(index)] } : "It is a kind of paperwork.";
    if (index % 6 === 0 && draw < 0.55) return { load: [nameAt(index + 1)] };
    if (draw > 0.6 && draw < 0.63) return { load: [nameAt((index + 2) % size)] };
    return draw > 0.65 && draw < 0.68 ? "None of my skills fits." : { load: [nameAt(index)] };
  }

  function work({ model, system, user }: ChatRequest): string {
    const helps = system.includes("house rules") && indexIn(user) % 5 !== 2;
    const passRate = (model === "small" ? 0.1 : 0.3) + (helps ? 0.65 : 0);
    return chance(user) < passRate ? `Done ${ITEMS.find((item) => user.includes(item))}` : "I cannot.";
  }

  return { skills, handler: (request) => (request.tools.includes("Skill") ? route(request) : work(request)) };
}
