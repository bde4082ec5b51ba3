export { type Drafted, draftCases, mostDraftingCost } from "./draft";
export { type DraftingJob, MOST_EXAMPLES } from "./prompt";
export { withoutRepeats } from "./repeats";
export type { CaseDraft } from "./reply";
