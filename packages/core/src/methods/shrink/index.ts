import { InputError } from "../../errors";
import { inPoints } from "../../numbers";
import { autoVerdict } from "../../search/auto/verdict";
import { epochRecord } from "../../search/procedure";
import { targetAbilities } from "../../trials/target";
import type { Method } from "../method";
import { SHRINK_BUDGET } from "./budget";
import { shrinkEpoch } from "./epoch";
import { SHRINK_OPTIONS, type ShrinkOptions } from "./options";
import { partsOf, shrinkFindings } from "./progress";
import { sectionsOf } from "./sections";

export const shrink: Method<ShrinkOptions> = {
  title: "Make it shorter",
  summary: "Cut the sections that add nothing, and test that the score holds. It takes hundreds of cases.",
  kinds: ["task"],
  claim: "no_worse",
  optimizer: {
    required: false,
    job: "Optional. It condenses the sections that must stay, or moves them to references.",
  },
  options: SHRINK_OPTIONS,
  ignores: () => ({
    objective: "Shrink has one aim, which is a shorter skill",
    maxEdits: "Shrink tries one cut at a time",
    editScripts: "Shrink changes no script",
    minImprovement: "Shrink goes by its margin",
    holdout: "Shrink tries its cuts on training and validation cases alike",
  }),

  checkSettings(config) {
    const partial = targetAbilities(config).find(({ reads }) => reads === "routing-table");
    if (!partial) return;
    throw new InputError(
      `${partial.title} reads only the routing table, so every other section would seem worthless. Choose a language model.`,
    );
  },

  checkSkill(_config, { skill }) {
    const sections = sectionsOf(skill);
    if (sections.length === 0)
      throw new InputError("The skill has no text after its frontmatter, so there is nothing to shrink.");
    if (sections.some(({ isProtected }) => !isProtected)) return;
    throw new InputError(
      "All of the skill's text is protected, so there is nothing to shrink. Move or remove its whetstone:keep markers.",
    );
  },

  describeEpoch: ({ margin }) => `one cut, the largest section first, within a margin of ${inPoints(margin)}`,
  findings: shrinkFindings,
  procedures: {
    auto: {
      ...SHRINK_BUDGET,
      async baseline(state) {
        const note = "The original is measured beside each cut.";
        const record = epochRecord({ epoch: 0, outcome: "baseline", note, parentHash: state.original.hash });
        return { state: { ...state, own: partsOf(state) }, record, candidates: [] };
      },
      epoch: shrinkEpoch,
      verdict: async (state, context) => ({
        state: await autoVerdict(state, context),
        record: null,
        candidates: [],
      }),
    },
  },
};
