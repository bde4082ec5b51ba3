import type { TriggerCase } from "../cases/case";
import { lastMessage, type Script, scriptedRun } from "./scripted-run";

const WANTED = ["apple", "birch", "cedar"];
const UNWANTED = ["nettle", "thorn"];

/** For each topic, `each` training queries and as many for validation. A query reads `apple train 0`. */
export function topicQueries(each = 1): TriggerCase[] {
  return [...WANTED, ...UNWANTED].flatMap((topic) =>
    (["train", "validation"] as const).flatMap((split) =>
      Array.from({ length: each }, (_, index) => {
        const id = `${topic}-${split}-${index}`;
        return { id, input: id.replaceAll("-", " "), split, shouldTrigger: WANTED.includes(topic) };
      }),
    ),
  );
}

/** A target that loads `garden` when asked to by name, and otherwise as `decide` says. */
export function prober(decide: (description: string, topic: string, query: string) => boolean): Script {
  return (request) => {
    const query = lastMessage(request);
    const ours = request.skills?.find(({ name }) => name === "garden");
    const loads =
      query.includes("named garden") || decide(ours?.description ?? "", query.split(" ")[0] ?? "", query);
    return loads ? { loaded: ["garden"] } : { text: "I can answer that myself.", loaded: [] };
  };
}

export const readsTopics = prober((description, topic) => description.includes(topic));

/** An optimizer that gives these descriptions in turn, and then repeats the last. */
export function rewriting(...descriptions: string[]): Script {
  return (_request, call) =>
    JSON.stringify({ description: descriptions[call] ?? descriptions.at(-1), rationale: "A reason." });
}

export function triggerRun(options: Parameters<typeof scriptedRun>[0] = {}): ReturnType<typeof scriptedRun> {
  return scriptedRun({
    method: "rewrite",
    skillName: "garden",
    cases: topicQueries(),
    target: readsTopics,
    documents: { description: "For apple." },
    ...options,
  });
}
