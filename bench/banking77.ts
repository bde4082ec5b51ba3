// Does `mutations` help on messages that it never saw? docs/benchmarks.md has the method and the figures.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

import {
  type Case,
  type Documents,
  hashOf,
  MemoryStore,
  PRESET_NAMES,
  planRun,
  type RunSettings,
  type RunState,
  runToEnd,
  start,
} from "@whetstone/core";
import { percent, signedPoints } from "@whetstone/core/wording";
import { readDataset } from "@whetstone/formats";
import { keywordRouter } from "@whetstone/targets";

const INTENTS = 15;
const UNSEEN_AN_INTENT = 8;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string", default: "10" } },
});
const [file] = positionals;
if (file === undefined) {
  console.error("error: Give the path of Banking77's test messages, as a CSV file of text and category.");
  process.exit(2);
}

function shuffled<Item>(items: readonly Item[], seed: number, name: (item: Item) => string): Item[] {
  return items.toSorted((a, b) => (hashOf(seed, name(a)) < hashOf(seed, name(b)) ? -1 : 1));
}

async function run(settings: Partial<RunSettings>, documents: Documents, all: Case[]): Promise<RunState> {
  const { name, abilities, open } = keywordRouter;
  const { config, cases } = planRun(
    { method: null, targets: [name], abilities: { [name]: abilities }, optimizer: null, ...settings },
    all,
  );
  const targets = new Map([[name, open()]]);
  const ports = {
    cases,
    targets,
    models: new Map(),
    journal: new MemoryStore(),
    signal: new AbortController().signal,
  };
  const { state, halt } = await runToEnd(start(config, documents), ports);
  if (halt) throw new Error(`The run halted: ${halt.kind}.`);
  return state;
}

async function accuracy(documents: Documents, cases: Case[]): Promise<number> {
  return (await run({}, documents, cases)).measurement?.score.mean ?? Number.NaN;
}

const messages: Case[] = readDataset(readFileSync(file), {}).cases;
const intents = [...new Set(messages.flatMap(({ label }) => label ?? []))];

for (const preset of PRESET_NAMES) {
  const totals = { before: 0, after: 0 };
  const sets = Number(values.sets);
  for (let set = 0; set < sets; set += 1) {
    const chosen = shuffled(intents, set, String).slice(0, INTENTS);
    const byIntent = chosen.map((intent) =>
      shuffled(
        messages.filter(({ label }) => label === intent),
        set,
        ({ input }) => input,
      ),
    );
    const unseen = byIntent.flatMap((own) => own.slice(0, UNSEEN_AN_INTENT));
    const given = byIntent.flatMap((own) => own.slice(UNSEEN_AN_INTENT));
    const rows = chosen.map((intent) => `| ${intent.replaceAll("_", " ")} | ${intent} |`);
    const skill = ["| Trigger | Workflow |", "| --- | --- |", ...rows, ""].join("\n");
    const original = { description: "", skill, guidance: null };

    const { best } = await run({ method: "mutations", preset }, original, given);
    const [before, after] = [await accuracy(original, unseen), await accuracy(best.documents, unseen)];
    console.log(
      `${preset}, set ${set}: ${percent(before)} to ${percent(after)} on ${unseen.length} messages`,
    );
    totals.before += before / sets;
    totals.after += after / sets;
  }
  const gain = signedPoints(totals.after - totals.before);
  console.log(
    `${preset}, mean of ${sets}: ${percent(totals.before)} to ${percent(totals.after)}, ${gain} points`,
  );
}
