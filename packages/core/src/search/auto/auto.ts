import { controlCalls } from "../../trials/control";
import { typicalTurns } from "../../trials/episode-size";
import { targetAbilities } from "../../trials/target";
import { mostCallsPerCase, trialsPerCase } from "../../trials/trials";
import type { SearchConfig, Unbudgeted } from "../config";
import {
  epochRecord,
  judgeAgainLine,
  type PlanLine,
  type Procedure,
  type SplitSizes,
  type Workload,
} from "../procedure";
import type { Proposer } from "../proposer";
import { autoEpoch } from "./epoch";
import { optimizerShare } from "./optimizer-share";
import { DEFAULT_CALLS, GROUP_CASES, MOST_ROUNDS, SCREEN_CASES, TRIM_CASES, thoroughnessOf } from "./rules";
import { typicalSearch } from "./typical";
import { allowVerdict, autoVerdict } from "./verdict";

/** The most calls that the search could make with no budget. */
function mostSearchCalls(
  proposer: Proposer,
  config: Unbudgeted,
  { train, validation }: SplitSizes,
): Record<"target" | "optimizer", number> {
  const { calls, drafts } = proposer.most(config);
  const { raceCases } = thoroughnessOf(config, proposer);
  const rounds = proposer.separateEdits ? MOST_ROUNDS : 1;
  // Edits to an agent's files that fail alone are screened once more, together.
  const screens = config.maxEdits + Number(config.harness === "agent");
  const screened = proposer.separateEdits ? rounds * screens * Math.min(SCREEN_CASES, train) : 0;
  // Before each later round, the failures that the held edits cite are tried again.
  const rechecked = (config.maxEdits > 1 ? rounds - 1 : 0) * train;
  // A passing case is tried on the batch. If it fails, it is tried twice more each time that the suspects are halved.
  const halvings = proposer.separateEdits ? Math.ceil(Math.log2(config.maxEdits)) : 0;
  const trimmed = halvings > 0 ? (1 + 2 * halvings) * Math.min(TRIM_CASES, train) : 0;
  // An edit that broke some is then tried on all the failures that it was meant for.
  const weighed = halvings > 0 ? config.maxEdits * train : 0;
  const tieBreak = proposer.separateEdits ? GROUP_CASES : 0;
  const raced = drafts * 2 * Math.min(raceCases.most + tieBreak, validation || train);
  return {
    target:
      config.epochs * (train + screened + rechecked + trimmed + weighed + raced) * trialsPerCase(config),
    optimizer: config.epochs * rounds * calls,
  };
}

function verdictLines(config: SearchConfig, sizes: Workload): PlanLine[] {
  const { verdictCases, heldCalls, graders } = config;
  const grading =
    (verdictCases * graders.length + Math.min(verdictCases, sizes.judged.sealed)) * trialsPerCase(config);
  return [
    { label: "Verdict", role: "target", times: 2, each: heldCalls / 2 - grading },
    { label: "Grading for the verdict", role: "judge", times: 2, each: grading },
  ];
}

function scoreLines(config: SearchConfig): PlanLine[] {
  const { heldCalls } = config;
  const grading = mostCallsPerCase(config) - trialsPerCase(config) * typicalTurns(config);
  const judged = Math.floor((heldCalls * grading) / mostCallsPerCase(config));
  return [
    { label: "Scoring the best version", role: "target", times: 1, each: heldCalls },
    { label: "Most grading calls among those", role: "judge", times: 1, each: judged, within: true },
  ];
}

/**
 * The `auto` preset. To save calls, it tries only the cases that each decision needs. It then tests the best version
 * once on the sealed cases.
 */
export function auto(proposer: Proposer): Procedure {
  return {
    defaultBudget(config, sizes) {
      if (config.judge || config.graders.length > 0) return DEFAULT_CALLS;
      const { target, optimizer } = mostSearchCalls(proposer, config, sizes);
      const paid = targetAbilities(config).filter(({ free }) => !free).length;
      // Calls to free targets are added on top of the default budget.
      const free = config.targets.length - paid;
      if (paid > 0) return DEFAULT_CALLS + Math.floor((Math.max(0, DEFAULT_CALLS - optimizer) * free) / paid);
      return (
        Math.max(
          DEFAULT_CALLS,
          Math.ceil((target + optimizer) * 1.25),
          10 * sizes.sealed * trialsPerCase(config),
        ) + 10
      );
    },

    allowVerdict,

    plan(config, sizes) {
      const most = mostSearchCalls(proposer, config, sizes);
      const room = Math.max(0, config.maxCalls - config.heldCalls - controlCalls(config));
      const byJudge = mostSearchCalls(proposer, config, sizes.judged).target;
      const judged = byJudge + most.target * config.graders.length;
      const held = config.verdictCases > 0 ? verdictLines(config, sizes) : scoreLines(config);
      const heldJudged = held.reduce(
        (sum, line) => sum + (line.role === "judge" ? line.times * line.each : 0),
        0,
      );
      // After the search, the judge can be asked again only with calls that the search has left over.
      const again = config.judge ? byJudge + heldJudged : 0;
      // An episode has no set length, so only the budget bounds an agent's search.
      const within = sizes.turns > 1 || most.target + most.optimizer + judged + again > room;
      // Each of the target's calls is followed by one for each grader, and by at most two of the judge.
      const grading = config.graders.length + 2;
      const judgeShare = Math.min(room, Math.floor((grading * room) / (grading + 1)) + heldJudged);
      return [
        {
          label: within ? (config.folds ? "Four searches" : "Search") : "Training and validation",
          role: "target",
          times: 1,
          each: within ? room : most.target,
        },
        {
          label: within ? "Most optimizer calls among those" : "Optimizer",
          role: "optimizer",
          times: 1,
          each: Math.min(most.optimizer, room, optimizerShare(config.maxCalls - config.heldCalls)),
          within,
        },
        {
          label: within ? "Most grading calls among those" : config.graders.length > 0 ? "Grading" : "Judge",
          role: "judge",
          times: 1,
          each: within ? Math.min(judged + again, judgeShare) : judged,
          within,
        },
        judgeAgainLine(within ? 0 : again),
        ...held,
      ];
    },

    typical: (config, sizes) => typicalSearch(proposer, config, sizes),

    leastCalls(config, { train, validation }) {
      const cases = Math.min(GROUP_CASES, train) + 2 * Math.min(GROUP_CASES, validation || train);
      const screened = proposer.separateEdits ? 1 : 0;
      return (
        config.heldCalls + (cases + screened) * mostCallsPerCase(config) + Number(config.optimizer !== null)
      );
    },

    async baseline(state) {
      const note = "The original is measured only where a decision needs it.";
      const record = epochRecord({ epoch: 0, outcome: "baseline", note, parentHash: state.original.hash });
      return { state, record, candidates: [] };
    },

    epoch: (state, context) => autoEpoch(proposer, state, context),

    verdict: async (state, context) => ({
      state: await autoVerdict(state, context),
      record: null,
      candidates: [],
    }),
  };
}
