import { counted } from "../../numbers";
import { auto } from "../../search/auto/auto";
import { classic } from "../../search/classic/classic";
import { strictGate } from "../../search/gates/strict";
import { assertRoomForFailures } from "../../search/prompt-size";
import { type Method, NO_TIES } from "../method";
import { editsProposer } from "./proposer";

export const edits: Method = {
  title: "Improve the instructions",
  summary: "Edit the skill and its guidance, so that more cases are answered correctly.",
  kinds: ["task"],
  claim: "better",
  optimizer: { required: true, job: "Reads training failures and proposes edits." },
  options: {},
  ignores: (preset) => ({ selectEpsilon: preset === "classic" && NO_TIES }),
  checkSkill: assertRoomForFailures,
  describeEpoch: ({ maxEdits, minImprovement }) =>
    `${counted(maxEdits, "edit")}, kept for a gain above ${minImprovement}`,
  procedures: {
    auto: auto(editsProposer),
    classic: classic({ proposer: editsProposer, gate: (config) => strictGate(config.minImprovement) }),
  },
};
