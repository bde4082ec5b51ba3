export { type AskedAim, aimOf, MOST_COVERING, type Reference, sectionName } from "./aim";
export { type Asking, type Drafter, type MostSpent, mostCostOfCall, mostSpentOn } from "./asker";
export { askingOf, type Drafted, draftCases, mostDraftingCost } from "./draft";
export { type Showable, showableCases } from "./examples";
export { expectationAskings, writeExpectations } from "./expectations";
export { type DraftingJob, MOST_EXAMPLES, type SkillToShow, shownReferences } from "./prompt";
export { withoutRepeats } from "./repeats";
export { type CaseDraft, kindOfDraft } from "./reply";
