// How fast are copies found, and are different questions left apart? docs/benchmarks.md has the method and the figures.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";

import { type Case, countQuestions, findCopies } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { readDataset } from "@whetstone/formats";

import { percentile, report, seconds } from "../speed/report";
import { casesOf, SETS } from "./sets";

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { "no-timing": { type: "boolean", default: false }, show: { type: "boolean", default: false } },
});

const [SMALL, LARGE] = [10_000, 100_000];
const MOST_MS = 5000;
const MOST_GROWTH = 12;
const ROUNDS = 3;

type Rows = Parameters<typeof casesOf>[0];

/** The cases are made anew each time, since a case remembers its hash. */
function timeOnce(rows: Rows): { ms: number; questions: number } {
  const cases = casesOf(rows);
  const began = performance.now();
  const { questions } = findCopies(cases);
  return { ms: performance.now() - began, questions: countQuestions(cases, questions) };
}

function timeSet(name: string, make: (count: number) => Rows): void {
  const [small, large] = [make(SMALL), make(LARGE)];
  // The sizes take turns, so that a change in the machine's speed falls on both.
  const rounds = Array.from({ length: ROUNDS }, () => ({ small: timeOnce(small), large: timeOnce(large) }));
  const median = (size: "small" | "large"): number =>
    percentile(
      rounds.map((round) => round[size].ms),
      0.5,
    );
  const growth = median("large") / median("small");
  const found = counted(rounds[0]?.large.questions ?? 0, "question");
  report(
    `  ${name}`,
    `${seconds(median("large"))}, ${growth.toFixed(1)} times as long as a tenth of them; ${found}`,
    median("large") < MOST_MS && growth <= MOST_GROWTH,
  );
}

function reportGroups(name: string, cases: readonly Case[]): void {
  const { questions } = findCopies(cases);
  const byQuestion = new Map<string, Case[]>();
  for (const testCase of cases) {
    const question = questions.get(testCase.id);
    if (question !== undefined) byQuestion.set(question, [...(byQuestion.get(question) ?? []), testCase]);
  }
  const groups = [...byQuestion.values()];
  const mixed = groups.filter((group) => new Set(group.map(({ label }) => label)).size > 1).length;
  report(
    `  ${name}`,
    `${counted(questions.size, "message")} in ${counted(groups.length, "group")}, ${mixed} with two labels`,
  );
  if (!flags.show) return;
  for (const group of groups)
    console.log(`    ${group.map(({ input, label }) => `${input.trim()} [${label}]`).join("  |  ")}`);
}

for (const file of files) {
  const { cases } = readDataset(readFileSync(file), {});
  console.log(`${basename(file)}, ${counted(cases.length, "message")}`);
  reportGroups("With their labels", cases);
  const hidden = cases.map(({ id, input, label }) => ({ id, input, label, checks: [] }));
  reportGroups("With their labels hidden", hidden);
}
if (!flags["no-timing"]) {
  console.log(`Finding the copies among ${counted(LARGE, "case")}, the median of ${ROUNDS} rounds`);
  for (const [name, make] of Object.entries(SETS)) timeSet(name, make);
}
