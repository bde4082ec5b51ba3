import type { Proposer } from "../proposers/proposer";

export const mutationsProposer: Proposer = {
  editable: ["skill", "description"],
  most: ({ candidates }) => ({ calls: 0, drafts: candidates }),
  propose: async () => ({ kind: "drafts", drafts: [], rationale: "", errors: [], failuresShown: 0 }),
};
