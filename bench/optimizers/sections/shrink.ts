import {
  findingsOf,
  MemoryStore,
  type Model,
  mean,
  planRun,
  runToEnd,
  start,
  type Verdict,
} from "@whetstone/core";
import { chatTarget } from "@whetstone/targets";

import { report } from "../../speed/report";
import { type Bench, inPoints } from "../bench";
import { makeCases, type World } from "../job";
import { hiddenLoss, manySmall, mostlyIdle, type PaddedJob } from "../padded";

const CASES = 2000;
const MARGIN = 0.05;
const JUST_PAST = 0.051;

type Shrunk = {
  verdict: Verdict | null;
  /** The share of the tokens that went. */
  saved: number;
  trueLoss: number;
  calls: number;
  /** For each section that was measured, whether its interval holds its true worth. */
  covered: boolean[];
};

/** One run with no optimizer, and every setting at its default. */
async function shrink(seed: number, jobOf: (world: World) => PaddedJob): Promise<Shrunk> {
  const world = { seed, barren: false };
  const job = jobOf(world);
  const all = makeCases(world, CASES).map(({ input, team }, index) => ({
    ...{ id: String(index), input, label: team },
    checks: [{ grader: "label" as const, oneOf: [team] }],
  }));
  const { config, cases } = planRun({ method: "shrink", targets: ["target"], optimizer: null }, all);
  const sealed = new Set(cases.sealed.map(({ input }) => input));
  const model: Model = {
    async complete({ system, messages }) {
      const input = messages.at(-1)?.content ?? "";
      // A run asks each version about a case only once.
      return {
        text: job.answer(system, input, 0, sealed.has(input)),
        truncated: false,
        inputTokens: null,
        outputTokens: null,
      };
    },
  };
  const journal = new MemoryStore();
  const ports = {
    cases,
    journal,
    targets: new Map([["target", chatTarget(model)]]),
    models: new Map(),
    signal: new AbortController().signal,
  };
  const covered: boolean[] = [];
  let parent = job.skill;
  const first = start(config, { description: "", skill: job.skill, guidance: null });
  const { state, halt } = await runToEnd(first, ports, ({ state: now, candidates: [tried] }) => {
    const worth = findingsOf(now)?.sections.find(({ text }) => text === tried?.edits[0]?.find)?.worth;
    if (tried && worth) {
      const truly = job.trueScore(parent) - job.trueScore(tried.documents.skill);
      covered.push(worth.gain.low <= truly && truly <= worth.gain.high);
    }
    parent = now.best.documents.skill;
  });
  const tokens = findingsOf(state)?.tokens;
  if (halt || !tokens) throw new Error(`A run halted: ${JSON.stringify(halt)}`);
  const trueLoss = job.trueScore(job.skill) - job.trueScore(state.best.documents.skill);
  return {
    verdict: state.verdict,
    saved: 1 - tokens.after / tokens.before,
    trueLoss,
    calls: journal.spent(),
    covered,
  };
}

const isNoWorse = ({ verdict }: Shrunk): boolean => verdict === "no_worse";

function describe(results: readonly Shrunk[]): void {
  const verdicts = [...new Set(results.map(({ verdict }) => verdict))].sort();
  const counts = verdicts.map(
    (word) => `${word} in ${results.filter(({ verdict }) => verdict === word).length}`,
  );
  const past = results.filter(({ trueLoss }) => trueLoss > MARGIN);
  console.log(`  ${counts.join(", ")}, in ${mean(results.map(({ calls }) => calls)).toFixed(0)} calls`);
  console.log(`  Tokens that went: ${(100 * mean(results.map(({ saved }) => saved))).toFixed(1)}%`);
  console.log(
    `  True loss: ${inPoints(results.map(({ trueLoss }) => trueLoss))}, past the margin in ${past.length}, of which no_worse in ${past.filter(isNoWorse).length}`,
  );
}

/** Whether `shrink` cuts what does nothing, and claims `no_worse` only when that is true. */
export async function shrinking({ seeds, runs, firstSeed }: Bench): Promise<void> {
  async function repeat(title: string, count: number, jobOf: (world: World) => PaddedJob): Promise<Shrunk[]> {
    console.log(`Shrinking on ${CASES.toLocaleString("en-US")} cases, ${title}, ${count} runs`);
    const results: Shrunk[] = [];
    for (let index = 0; index < count; index += 1) results.push(await shrink(firstSeed + index, jobOf));
    describe(results);
    return results;
  }

  const idle = await repeat("where 70% of the text does nothing", seeds, mostlyIdle);
  const covered = idle.flatMap((result) => result.covered);
  console.log(
    `  A section's true worth is inside its interval in ${covered.filter(Boolean).length} of ${covered.length}`,
  );
  const halved = idle.filter((result) => isNoWorse(result) && result.saved >= 0.5).length;
  report("  Half of the tokens go, with no_worse", `${halved} of ${seeds}`, 3 * halved >= 2 * seeds);

  await repeat("where twelve sections are each worth about a point", Math.ceil(seeds / 2), manySmall);

  const hidden = await repeat("where a loss of 5.1 points is hidden from the search", runs, (world) =>
    hiddenLoss(world, JUST_PAST),
  );
  const past = hidden.filter(({ trueLoss }) => trueLoss > MARGIN);
  const claims = past.filter(isNoWorse).length;
  report(
    "  no_worse, when the best is truly past the margin",
    `${claims} of ${past.length}`,
    past.length > 0 && claims <= 0.05 * past.length,
  );
}
