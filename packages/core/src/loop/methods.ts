import { noMetricFallsGate } from "../gates/no-metric-falls";
import { strictGate } from "../gates/strict";
import { weakestModelGate } from "../gates/weakest-model";
import { mutationsProposer } from "../mutations/proposer";
import { auto } from "../presets/auto/auto";
import { classic } from "../presets/classic";
import { measuring } from "../presets/measuring";
import type { Procedure } from "../presets/procedure";
import { editsProposer } from "../proposers/edits";
import { rewriteProposer } from "../proposers/rewrite";
import type { MethodName, PresetName, RunConfig } from "./config";

const METHODS: Record<MethodName, Record<PresetName, Procedure>> = {
  edits: {
    auto: auto(editsProposer),
    classic: classic({ proposer: editsProposer, gate: (config) => strictGate(config.minImprovement) }),
  },
  rewrite: {
    auto: auto(rewriteProposer),
    classic: classic({ proposer: rewriteProposer, gate: weakestModelGate, scoresTraining: true }),
  },
  mutations: {
    auto: auto(mutationsProposer),
    classic: classic({
      proposer: mutationsProposer,
      gate: (config) => noMetricFallsGate(config.minImprovement),
    }),
  },
};

export function procedureFor({ method, preset }: Pick<RunConfig, "method" | "preset">): Procedure {
  return method === null ? measuring : METHODS[method][preset];
}
