import { taskEvaluator } from "../evaluators/task";
import { strictGate } from "../gates/strict";
import { classic } from "../presets/classic";
import { measuring } from "../presets/measuring";
import type { Procedure } from "../presets/procedure";
import { editsProposer } from "../proposers/edits";
import type { MethodName, PresetName, RunConfig } from "./config";

const METHODS: Record<MethodName, Record<PresetName, Procedure>> = {
  edits: {
    classic: classic({
      evaluator: taskEvaluator,
      proposer: editsProposer,
      gate: ({ minImprovement }) => strictGate(minImprovement),
    }),
  },
};

export function procedureFor({ method, preset }: Pick<RunConfig, "method" | "preset">): Procedure {
  return method === null ? measuring : METHODS[method][preset];
}
