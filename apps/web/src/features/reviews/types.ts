import type { Outputs } from "@/lib/trpc";

export type Review = Outputs["reviews"]["get"];
export type ReviewHeading = Outputs["reviews"]["list"]["items"][number];
export type ReviewEdit = Review["edits"][number];
export type Checks = Review["checks"];
export type CheckName = keyof Checks;

export type NoteSource = ReviewEdit["notes"][number]["source"];
export type Merge = NonNullable<Review["merge"]>;

/** The paths that a review gives a skill's two documents. */
export const SKILL = "SKILL.md";
export const GUIDANCE = "/guidance";

export const fileName = (path: string): string => (path === GUIDANCE ? "Guidance" : path);

export function isUndecided({ status }: Pick<Review, "status">): boolean {
  return status === "open" || status === "changesRequested";
}

/** Whether this person can tick edits and touch up the text right now. */
export const mayEdit = ({ me, merge }: Review): boolean => me.mayChange && merge === null;

/** Whether a run could be started on the text as it is now. */
export const isMeasurable = (review: Review): boolean =>
  isUndecided(review) && review.state !== "stale" && !review.merge && review.testable;
