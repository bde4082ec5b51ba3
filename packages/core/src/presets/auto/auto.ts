import type { Resolved, RunConfig } from "../../loop/config";
import { controlCalls } from "../../loop/control";
import { mostCallsPerCase, trialsPerCase } from "../../loop/trials";
import { KEYWORD_ROUTER } from "../../model";
import type { Proposer } from "../../proposers/proposer";
import { epochRecord, judgeAgainLine, type PlanLine, type Procedure, type SplitSizes } from "../procedure";
import { autoEpoch } from "./epoch";
import { DEFAULT_CALLS, GROUP_CASES, MOST_ROUNDS, RACE_CASES, SCREEN_CASES } from "./rules";
import { allowVerdict, autoVerdict } from "./verdict";

/** What the search could use if no budget held it back. */
function mostSearchCalls(
  proposer: Proposer,
  config: Resolved,
  { train, validation }: SplitSizes,
): Record<"target" | "optimizer", number> {
  const { calls, drafts } = proposer.most(config);
  const rounds = config.method === "edits" ? MOST_ROUNDS : 1;
  const screened = config.method === "edits" ? rounds * config.maxEdits * Math.min(SCREEN_CASES, train) : 0;
  const raced = drafts * 2 * Math.min(RACE_CASES, validation || train);
  return {
    target: config.epochs * (train + screened + raced) * trialsPerCase(config),
    optimizer: config.epochs * rounds * calls,
  };
}

function verdictLines(config: RunConfig): PlanLine[] {
  const trials = config.verdictCases * trialsPerCase(config);
  return [
    { label: "Verdict", role: "target", times: 2, each: trials },
    { label: "The verdict's judge", role: "judge", times: 2, each: config.heldCalls / 2 - trials },
  ];
}

function scoreLines({ heldCalls, judge }: RunConfig): PlanLine[] {
  const judged = judge ? Math.floor(heldCalls / 2) : 0;
  return [
    { label: "The best's score", role: "target", times: 1, each: heldCalls },
    { label: "Of its calls, judge at most", role: "judge", times: 1, each: judged, within: true },
  ];
}

/** Sample, screen and race, so that few calls are spent, and then open the sealed cases once. */
export function auto(proposer: Proposer): Procedure {
  return {
    defaultBudget(config, sizes) {
      if (config.judge) return DEFAULT_CALLS;
      const { target, optimizer } = mostSearchCalls(proposer, config, sizes);
      const paid = config.targets.filter((name) => name !== KEYWORD_ROUTER).length;
      // Built-in calls cost nothing, so they come on top of the default.
      const free = config.targets.length - paid;
      if (paid > 0) return DEFAULT_CALLS + Math.floor(((DEFAULT_CALLS - optimizer) * free) / paid);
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
      const judged = mostSearchCalls(proposer, config, sizes.judged).target;
      const held = config.verdictCases > 0 ? verdictLines(config) : scoreLines(config);
      const heldJudged = held.reduce(
        (sum, line) => sum + (line.role === "judge" ? line.times * line.each : 0),
        0,
      );
      // Asking again after the search takes what the search has left of the budget.
      const again = judged + heldJudged;
      const within = most.target + most.optimizer + judged + again > room;
      const judgeShare = Math.min(room, Math.floor((2 * room) / 3) + heldJudged);
      return [
        {
          label: within ? "Search" : "Training and validation",
          role: "target",
          times: 1,
          each: within ? room : most.target,
        },
        {
          label: within ? "Of those, optimizer at most" : "Optimizer",
          role: "optimizer",
          times: 1,
          each: Math.min(most.optimizer, room),
          within,
        },
        {
          label: within ? "Of those, judge at most" : "Judge",
          role: "judge",
          times: 1,
          each: within ? Math.min(judged + again, judgeShare) : judged,
          within,
        },
        judgeAgainLine(within ? 0 : again),
        ...held,
      ];
    },

    leastCalls(config, { train, validation }) {
      const cases = Math.min(GROUP_CASES, train) + 2 * Math.min(GROUP_CASES, validation || train);
      const screened = config.method === "edits" ? 1 : 0;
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
