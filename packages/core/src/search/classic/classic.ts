import { counted } from "../../numbers";
import { describeCounts } from "../../stats/describe";
import type { Score } from "../../stats/score";
import { trialsPerCase } from "../../trials/trials";
import {
  epochRecord,
  type PlanLine,
  type Procedure,
  passCalls,
  type SplitSizes,
  withGrading,
} from "../procedure";
import { measureOn } from "../standing";
import { classicEpoch } from "./epoch";
import { type ClassicParts, perfectStop } from "./gate";

function describeBaseline(split: string, cases: number, score: Score | null): string[] {
  return score ? [`The original on ${counted(cases, `${split} case`)}: ${describeCounts(score)}.`] : [];
}

/** The share of epochs that usually keep a change. */
const USUALLY_KEPT = 0.5;

/** The `classic` preset. Each epoch tries every training case, and each candidate is scored on every validation case. */
export function classic(parts: ClassicParts): Procedure {
  const trainPasses = Number(parts.scoresTraining ?? false);
  return {
    plan(config, sizes) {
      const { epochs } = config;
      const trials = trialsPerCase(config);
      const most = parts.proposer.most(config);
      const lines = ({ train, validation }: SplitSizes): PlanLine[] => [
        {
          label: "Starting score",
          role: "target",
          times: 1,
          each: (validation + trainPasses * train) * trials,
        },
        { label: "Training", role: "target", times: epochs, each: train * trials },
        { label: "Optimizer", role: "optimizer", times: epochs, each: most.calls },
        { label: "Validation", role: "target", times: epochs * most.drafts, each: validation * trials },
      ];
      return withGrading(config, sizes, lines);
    },

    typical(config, { train, validation }) {
      const { epochs } = config;
      const { calls, drafts } = parts.proposer.most(config);
      // A version is not tried on the same case twice, so an epoch after a rejection makes no training trials.
      const cases = validation + train + epochs * (drafts * validation + USUALLY_KEPT * train);
      return { trials: cases * trialsPerCase(config), optimizerCalls: epochs * Math.floor(calls / 2) };
    },

    leastCalls(config, sizes) {
      const { train, validation } = passCalls(config, sizes);
      const trials = trialsPerCase(config);
      const epoch = (train + validation) * trials + Number(config.optimizer !== null);
      return (validation + trainPasses * train) * trials + (config.epochs > 0 ? epoch : 0);
    },

    async baseline(state, context) {
      const { cases } = context.ports;
      const scoreOn = async (split: "train" | "validation"): Promise<Score> =>
        (await measureOn(context, split, state.original)).score;
      const validation = cases.validation.length > 0 ? await scoreOn("validation") : null;
      const train = parts.scoresTraining ? await scoreOn("train") : null;
      const original = { ...state.original, train, validation };
      const note = [
        ...describeBaseline("validation", cases.validation.length, validation),
        ...describeBaseline("training", cases.train.length, train),
      ].join(" ");
      return {
        state: { ...state, original, best: original, stop: perfectStop(parts, original) },
        record: epochRecord({
          epoch: 0,
          outcome: "baseline",
          note,
          parentHash: original.hash,
          train,
          validationAfter: validation,
        }),
        candidates: [],
      };
    },

    epoch: (state, context) => classicEpoch(parts, state, context),

    // Edits were chosen on the validation cases and nothing else was measured, so no gain is claimed.
    async verdict(state) {
      const verdict = state.best.hash === state.original.hash ? "unchanged" : "untested";
      return { state: { ...state, verdict }, record: null, candidates: [] };
    },
  };
}
