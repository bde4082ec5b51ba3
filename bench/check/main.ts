// Does `check` catch a change that breaks cases, and leave a harmless one alone? docs/benchmarks.md has the method.

import { parseArgs } from "node:util";

import { check } from "@whetstone/library";
import { startModelServer } from "@whetstone/testing";

import { report } from "../speed/report";
import { inRepository } from "./repository";
import { noisyAgent, taskSkills, triggerSkills, type Version } from "./world";

const { values: flags, positionals: parts } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: "string", default: "200" }, "first-seed": { type: "string", default: "0" } },
});
const SEEDS = Number(flags.seeds);
const FIRST_SEED = Number(flags["first-seed"]);

type Held = (failed: number, calls: number) => boolean;

/** Checks one pull request with each seed. `held` gets the share that exited 3, and the mean of the calls. */
function simulate(what: string, skills: number, version: Version, held: Held): Promise<void> {
  return inRepository(taskSkills(skills, "old"), taskSkills(skills, version), async (root) => {
    let [failed, calls] = [0, 0];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed += 1) {
      const result = await check(root, {
        since: "main",
        target: noisyAgent(seed),
        onEvent(event) {
          if (event.type !== "end" || event.exitCode === 0) return;
          if (event.exitCode !== 3) throw new Error(`Seed ${seed} exited ${event.exitCode}.`);
          failed += 1;
        },
      });
      calls += result.calls;
    }
    const figure = `exit 3 in ${failed} of ${SEEDS} seeds, with ${(calls / SEEDS).toFixed(1)} calls on average`;
    report(what, figure, held(failed / SEEDS, calls / SEEDS));
  });
}

async function routing(): Promise<void> {
  const { files, listed, distinct } = triggerSkills(20);
  const [models, repeats] = [["compatible/one", "compatible/two"], 3];
  const server = await startModelServer(({ user }) =>
    user.startsWith("skill-") ? { load: user.split(" ").slice(0, 1) } : "No skill fits.",
  );
  await inRepository(files, {}, (root) => check(root, { models, repeats, baseUrl: server.url })).finally(
    server.close,
  );
  const calls = server.requests.length;
  const figure = `${calls} calls for ${distinct} distinct queries of ${listed}, ${models.length} models and ${repeats} repeats`;
  report("Routing", figure, calls === distinct * models.length * repeats);
}

const PARTS: Record<string, () => Promise<void>> = {
  harmful: () =>
    simulate("Two of ten cases fall", 1, "harmful", (failed, calls) => failed >= 0.8 && calls <= 130),
  harmless: () => simulate("A harmless change", 1, "harmless", (failed) => failed <= 0.05),
  ten: () => simulate("Ten harmless changes", 10, "harmless", (failed) => failed <= 0.05),
  unchanged: () => simulate("Nothing changed", 10, "old", (failed, calls) => failed === 0 && calls === 0),
  routing,
};

for (const name of parts.length > 0 ? parts : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part named ${name}. Choose from ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
