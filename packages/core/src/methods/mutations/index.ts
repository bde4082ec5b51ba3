import { InputError } from "../../errors";
import { counted } from "../../numbers";
import { auto } from "../../search/auto/auto";
import { classic } from "../../search/classic/classic";
import { noMetricFallsGate } from "../../search/gates/no-metric-falls";
import { assertRoomForFailures } from "../../search/prompt-size";
import { assertRoutingTable } from "../../skill/routing-table";
import { targetAbilities } from "../../trials/target";
import { type Method, NO_TIES } from "../method";
import { MUTATION_OPTIONS, type MutationOptions } from "./options";
import { mutationsProposer } from "./proposer";
import { seesOnlyTable } from "./share";

export const mutations: Method<MutationOptions> = {
  title: "Search mutations",
  summary: "Try small, bounded changes side by side, and merge those that win. It needs no optimizer.",
  kinds: ["task", "trigger"],
  claim: "better",
  optimizer: { required: false, job: "Optional. It adds a revision of its own to each epoch." },
  options: MUTATION_OPTIONS,
  // A mutation is built from counts of words, so it gains from every training case. An optimizer reads only a few.
  defaultsUnder: { auto: { holdout: 0.2 } },
  ignores: (preset) => ({ selectEpsilon: preset === "classic" && NO_TIES }),

  checkSettings(config) {
    if (config.surface === "both") return;
    if (config.kind === "trigger") {
      throw new InputError(
        "A probe sees only the description, so a trigger set has no surface to choose. Leave it out.",
      );
    }
    if (config.surface === "body" && seesOnlyTable(config)) {
      const title = targetAbilities(config)[0]?.title;
      throw new InputError(
        `${title} reads only the routing table. Choose the routing surface, or a language model.`,
      );
    }
  },

  checkSkill(config, documents) {
    if (config.kind !== "task") return;
    if (config.surface === "routing")
      assertRoutingTable(documents, "The routing surface", "choose the body surface");
    else if (config.optimizer !== null) assertRoomForFailures(config, documents);
  },

  describeEpoch: ({ candidates }) => counted(candidates, "candidate"),
  procedures: {
    auto: auto(mutationsProposer),
    classic: classic({
      proposer: mutationsProposer,
      gate: (config) => noMetricFallsGate(config.minImprovement),
    }),
  },
};
