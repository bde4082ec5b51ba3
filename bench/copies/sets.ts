// Sets of any size for timing the search for copies. Some are as unfriendly to it as a set can be.

import type { Case } from "@whetstone/core";

import { pick, random, TEAMS } from "../optimizers/job";
import { rewordedCases } from "../optimizers/reworded";

type Row = { input: string; team: string; system?: string };

const each =
  (make: (index: number) => Omit<Row, "team"> & Partial<Row>) =>
  (count: number): Row[] =>
    Array.from({ length: count }, (_, index) => ({
      team: pick(TEAMS, random("team", index)),
      ...make(index),
    }));

/** A made-up word of letters alone. Low numbers come far more often than high ones, as words do. */
function wordFor(chance: number): string {
  const rank = Math.floor(30_000 ** chance);
  return [...String(rank)].map((digit) => `${"bdfgkmnprt"[Number(digit)]}o`).join("");
}

function sentence(name: string, index: number, length: number): string {
  let chance = random(name, index);
  return Array.from({ length }, () => {
    chance = (chance * 9973.7 + 0.31) % 1;
    return wordFor(chance);
  }).join(" ");
}

const SYSTEM_PROMPT = sentence("system", 0, 60);

export const SETS: Record<string, (count: number) => Row[]> = {
  "Free text of 15 words": each((index) => ({ input: sentence("text", index, 15) })),
  "Five wordings of each question": (count) => rewordedCases(0, count / 5, 5),
  "All from one template": each((index) => ({ input: `Where is order ${index}?`, team: "alpha" })),
  "One template with two blanks": each((index) => ({
    input: `What is ${index % 316} + ${Math.floor(index / 316)}?`,
  })),
  "All the same input": each(() => ({ input: "Where is order 1073?", team: "alpha" })),
  "All rewordings of one question": each((index) => ({
    input: `Hi${[...index.toString(4)].map((digit) => ",.!;"[Number(digit)]).join("")} where is order 1073`,
    team: "alpha",
  })),
  "Five questions on each passage": each((index) => ({
    input: `${sentence("passage", Math.floor(index / 5), 40)}.\n${sentence("question", index, 5)}?`,
  })),
  "One system prompt for all": each((index) => ({
    input: `Where is order ${index}?`,
    system: SYSTEM_PROMPT,
  })),
  "Chinese, without spaces": each((index) => ({
    input: `你好，我的订单${index}到现在还没有送到，请帮忙查询物流`,
  })),
};

export function casesOf(rows: readonly Row[]): Case[] {
  return rows.map(({ input, team, system }, index) => ({
    id: String(index),
    input,
    ...(system && { context: [{ role: "system" as const, content: system }] }),
    checks: [{ grader: "label" as const, oneOf: [team] }],
  }));
}
