import type { TaskCase } from "../cases/case";
import { runToEnd } from "../run/step";
import type { EpochRecord } from "../search/records";
import { edit, lastMessage, prepareRun, type Script, scriptedRun, TOPICS } from "./scripted-run";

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

type Options = Parameters<typeof scriptedRun>[0];

function withDefaults(options: Options): Options {
  return { preset: "auto", cases: manyCases(200), propose: teachesOne, maxEdits: 1, ...options };
}

export function autoRun(options: Options = {}): ReturnType<typeof scriptedRun> {
  return scriptedRun(withDefaults(options));
}

/** The same run, stopped after every seven calls. Each step that is cut short is taken again from its start. */
export async function interruptedAutoRun(options: Options) {
  const { first, journal, ports } = prepareRun(withDefaults(options));
  const records: EpochRecord[] = [];
  let state = first;
  while (state.phase !== "done") {
    const until = journal.spent() + 7;
    const yielding = { ...ports, shouldYield: () => journal.spent() >= until };
    ({ state } = await runToEnd(state, yielding, ({ record }) => void (record && records.push(record))));
  }
  return { state, records, journal };
}
