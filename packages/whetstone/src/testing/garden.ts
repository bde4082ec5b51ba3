import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { onTestFinished } from "vitest";

const TOPICS = ["apple", "birch", "cedar", "daisy", "elder"];

export const SKILL_TEXT = "---\nname: garden\ndescription: For plants.\n---\nKnow apple.\n";
export const skill = { files: { "SKILL.md": SKILL_TEXT } };

/** An input reads `birch 6`, and its right answer is `right`. */
export const rows = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    input: `${TOPICS[at % TOPICS.length]} ${at}`,
    expected: "right",
  }));

/** An agent that is right about the topics that its skill knows. */
export const knowsTopics = ({ skill: { body }, input }) =>
  body.includes(`Know ${input.split(" ")[0]}`) ? "right" : "wrong";

/** An optimizer that teaches the first topic that fails. */
export function teachesOne(prompt: string) {
  const [topic] = [...prompt.matchAll(/<input>(\w+)/g)].map(([, word]) => word).sort();
  return {
    edits: [{ op: "add", target: "skill", find: "", text: `Know ${topic}.`, reason: "", cases: [] }],
    rationale: "",
  };
}

/** A temporary folder with these files. It gives the function that makes a path in it. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "whetstone-library-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name = "") => join(folder, name);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  }
  return path;
}

/** A result without what differs between two runs that made the same decisions. */
export const decided = ({ created_at: _at, lost_requests: _lost, lost_usd: _usd, ...rest }) => rest;
