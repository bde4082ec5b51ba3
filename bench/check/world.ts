import { hashOf } from "@whetstone/core";
import type { TargetFunction } from "@whetstone/library";

import type { Files } from "./repository";

export type Version = "old" | "harmless" | "harmful";

const CASES = 10;
const OWN_QUERIES = 4;
const SHARED_QUERIES = 3;

const namesOf = (count: number): string[] => Array.from({ length: count }, (_, at) => `skill-${at + 1}`);
const linesOf = (rows: object[]): string => rows.map((row) => JSON.stringify(row)).join("\n");

const skillFile = (name: string, version: Version): [string, string] => [
  `${name}/SKILL.md`,
  `---\nname: ${name}\ndescription: For ${name}.\n---\nThis version is ${version}.\n`,
];

/** Skills with ten task cases each. */
export function taskSkills(count: number, version: Version): Files {
  const suite = linesOf(
    Array.from({ length: CASES }, (_, at) => ({ input: `Case ${at + 1}`, expected: "right" })),
  );
  return Object.fromEntries(
    namesOf(count).flatMap((name) => [skillFile(name, version), [`${name}/evals/cases.jsonl`, suite]]),
  );
}

/** Skills with trigger queries. Each turns down its neighbour's queries, and some that all of them list. */
export function triggerSkills(count: number): { files: Files; listed: number; distinct: number } {
  const names = namesOf(count);
  const queries = (topic: string | undefined, length: number, wanted: boolean): object[] =>
    Array.from({ length }, (_, at) => ({ query: `${topic} request ${at}`, should_trigger: wanted }));
  const entries = names.flatMap((name, at) => {
    const rows = [
      ...queries(name, OWN_QUERIES, true),
      ...queries(names[(at + 1) % count], OWN_QUERIES, false),
      ...queries("weather", SHARED_QUERIES, false),
    ];
    return [skillFile(name, "old"), [`${name}/evals/triggers.jsonl`, linesOf(rows)]];
  });
  return {
    files: Object.fromEntries(entries),
    listed: count * (2 * OWN_QUERIES + SHARED_QUERIES),
    distinct: count * OWN_QUERIES + SHARED_QUERIES,
  };
}

/** Cases 1 and 2 are coin flips. The others pass 9 times in 10, but a harmful version passes 3 and 4 only once in 10. */
function chanceOf(id: string, body: string): number {
  if (id === "1" || id === "2") return 0.5;
  return (id === "3" || id === "4") && body.includes("harmful") ? 0.1 : 0.9;
}

/** An agent whose every try is a new draw from this seed. */
export function noisyAgent(seed: number): TargetFunction {
  const tries = new Map<string, number>();
  return ({ skill: { name, body }, id }) => {
    const key = hashOf(seed, name, body, id);
    tries.set(key, (tries.get(key) ?? 0) + 1);
    const draw = Number.parseInt(hashOf(key, tries.get(key)).slice(0, 8), 16) / 2 ** 32;
    return draw < chanceOf(id, body) ? "right" : "wrong";
  };
}
