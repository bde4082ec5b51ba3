import { recentValues } from "../recent";
import { type Skill, skillOf } from "../skill/skill";
import { Budget, limitsOf, type Phase } from "./budget";
import type { Watchers } from "./call-watch";
import type { TrialConfig } from "./config";
import type { Evaluator } from "./evaluators/evaluator";
import { evaluatorFor } from "./evaluators/evaluators";
import { LossGuard } from "./money/loss-guard";
import type { Ports } from "./ports";
import type { Trial } from "./records";
import type { Share } from "./shared-limits";
import type { Subject } from "./slots";
import { Waits } from "./waits";

/** What every call of one step shares. */
export type StepContext<Config extends TrialConfig = TrialConfig> = Watchers & {
  config: Config;
  epoch: number;
  evaluator: Evaluator;
  budget: Budget;
  /** Does one trial's work, once a worker is free among those that this run shares with others. */
  inTurn: Share["inTurn"];
  /** The judged trials that the step has read or made, by their documents' hash and then their call's key. */
  judged: Map<string, Map<string, Trial>>;
  /** The skill that these documents stand for. It is built only once in each step. */
  skillOf(subject: Subject): Skill;
};

type Position<Config> = { config: Config; phase: Phase; epoch: number };

/** The epoch that the next step's calls belong to. */
export function currentEpoch({ phase, epoch }: Omit<Position<never>, "config">): number {
  return phase === "epoch" ? epoch + 1 : epoch;
}

export function contextOf<Config extends TrialConfig>(
  state: Position<Config>,
  ports: Ports,
): StepContext<Config> {
  const { config } = state;
  const waits = new Waits(ports.onProgress);
  const skills = recentValues<Skill>(4);
  return {
    ...{ config, waits, epoch: currentEpoch(state), judged: new Map() },
    ports: { ...ports, onProgress: (progress) => waits.report(progress) },
    inTurn: ports.share?.inTurn ?? ((work) => work()),
    guard: ports.share?.guard ?? new LossGuard(config, ports.journal),
    evaluator: evaluatorFor(config, ports.cases.labels, ports),
    budget: ports.share?.budget ?? new Budget(ports.journal, limitsOf(config, state.phase)),
    skillOf: ({ hash, documents }) =>
      skills(hash, () => skillOf(config.skillName, documents, ports.filesOf?.(documents))),
  };
}
