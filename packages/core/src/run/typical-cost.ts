import type { Workload } from "../search/procedure";
import { secondTries } from "../search/second-round";
import { typicalChatUsd, typicalEpisodeUsd, typicalTurns } from "../trials/episode-size";
import { procedureFor } from "./config";
import type { PlannedRun } from "./plan";

/** The tokens of a typical call that judges an episode, and of one that proposes edits from several. */
const TYPICAL_TOKENS = { judge: { input: 5000, output: 400 }, optimizer: { input: 15_000, output: 3000 } };

/** What a run costs if it takes all its epochs, and its episodes are of a typical length. */
export function typicalCost({ config, plan }: PlannedRun, work: Workload, promptBytes: number): number {
  const { targets, prices, graders, maxCalls } = config;
  const turns = typicalTurns(config);
  const callUsd = (role: "judge" | "optimizer"): number => {
    const [price, { input, output }] = [prices[config[role] ?? ""], TYPICAL_TOKENS[role]];
    return price ? (input * price.input + output * price.output) / 1e6 : 0;
  };
  const usdOf = config.harness === "agent" ? typicalEpisodeUsd : typicalChatUsd;
  const episodeUsd = targets.reduce((sum, model) => {
    const price = prices[model];
    return sum + (price ? usdOf(price, promptBytes, turns) / targets.length : 0);
  }, 0);

  const cases = work.train + work.validation + work.sealed + work.measured;
  const { train, validation, sealed, measured } = work.judged;
  const judgedShare = (train + validation + sealed + measured) / cases;
  // With one call for each episode, the plan counts episodes.
  const lines = procedureFor(config).plan({ ...config, secondRound: "none" }, { ...work, turns: 1 });
  // A third of the cases are taken to go into a second round.
  const again = (2 * targets.length * secondTries(config) * work.measured) / 3;
  const planned = lines.reduce(
    (sum, { role, times, each }) => sum + (role === "target" ? times * each : 0),
    0,
  );
  const proposals = Math.min(plan.mostCalls.optimizer, maxCalls);
  const episodes = Math.min(planned + again, (maxCalls - proposals) / (turns + judgedShare + graders.length));
  return episodes * (episodeUsd + judgedShare * callUsd("judge")) + proposals * callUsd("optimizer");
}
