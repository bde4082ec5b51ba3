import { counted } from "../../numbers";
import { auto } from "../../search/auto/auto";
import { classic } from "../../search/classic/classic";
import { weakestModelGate } from "../../search/gates/weakest-model";
import type { Method } from "../method";
import { rewriteProposer } from "./proposer";

export const rewrite: Method = {
  title: "Tune the description",
  summary: "Tune when the agent loads this skill, and when it does not.",
  kinds: ["trigger"],
  claim: "better",
  optimizer: { required: true, job: "Reads the queries that go wrong, and writes a new description." },
  options: {},
  defaults: { holdout: 0.4, seed: 42 },
  ignores: (preset) => ({
    maxEdits: "Rewrite replaces the whole description",
    minImprovement: preset === "classic" && "Classic rewrite has its own gate",
  }),
  worksWithoutValidation: true,
  splitsEachClass: true,
  namesNextEpoch: true,
  describeEpoch: ({ maxDescChars }) => `one description, of at most ${counted(maxDescChars, "character")}`,
  procedures: {
    auto: auto(rewriteProposer),
    classic: classic({ proposer: rewriteProposer, gate: weakestModelGate, scoresTraining: true }),
  },
};
