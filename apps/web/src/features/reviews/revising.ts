import type { Review } from "./types";
import { useRefresh } from "./use-reviews";

/** What a part that changes the text under review is given. */
export type RevisingProps = { review: Review; onRevised(result: { revision: number }): void };

type Revising = {
  /** Names the revision on show, so that the server refuses a change made on an older one. */
  seen: { reviewNumber: number; revision: number };
  options: ReturnType<typeof useRefresh> & { onSuccess: RevisingProps["onRevised"] };
};

export function useRevising({ review, onRevised }: RevisingProps): Revising {
  return {
    seen: { reviewNumber: review.number, revision: review.revision },
    options: { ...useRefresh(), onSuccess: onRevised },
  };
}
