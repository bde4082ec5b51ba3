import type { TaskCase } from "../cases/case";
import { edit, lastMessage, type Script, scriptedRun, TOPICS } from "./scripted-run";

/** Cases with no split of their own. An input reads `birch #5#`. */
export function manyCases(count: number): TaskCase[] {
  return Array.from({ length: count }, (_, id) => ({
    id: String(id),
    input: `${TOPICS[id % TOPICS.length]} #${id}#`,
    checks: [{ grader: "exact", oneOf: ["right"] }],
  }));
}

export function failuresShown(prompt: string): { id: string; topic: string }[] {
  return Array.from(prompt.matchAll(/<case id="(\w+)">\n<input>(\w+)/g), ([, id = "", topic = ""]) => ({
    id,
    topic,
  }));
}

/** An optimizer that teaches the first topic that fails, and cites its cases. */
export const teachesOne: Script = (request) => {
  const shown = failuresShown(lastMessage(request));
  const [topic] = shown.map((failure) => failure.topic).sort();
  const cases = shown.filter((failure) => failure.topic === topic).map(({ id }) => id);
  return JSON.stringify({ edits: [edit(`Know ${topic}.`, { cases })], rationale: "" });
};

export function autoRun(options: Parameters<typeof scriptedRun>[0] = {}): ReturnType<typeof scriptedRun> {
  return scriptedRun({ preset: "auto", cases: manyCases(200), propose: teachesOne, maxEdits: 1, ...options });
}
