import type { Outputs } from "@/lib/trpc";

export type Review = Outputs["reviews"]["get"];
export type ReviewHeading = Outputs["reviews"]["list"]["items"][number];
export type ReviewEdit = Review["edits"][number];
export type Checks = Review["checks"];
export type CheckName = keyof Checks;

export const FILE_NAMES = { skill: "SKILL.md", guidance: "Guidance" };

export function isUndecided({ state }: Pick<Review, "state">): boolean {
  return state === "open" || state === "changesRequested" || state === "stale";
}
