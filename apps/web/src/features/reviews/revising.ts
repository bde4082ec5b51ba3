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

/** For a button that takes its own card away. What came of it is said at the top of the page. */
export function showTop(): void {
  document.getElementById("content")?.focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

/** What is left in a box once `sent` has been sent from it. The person may have typed on meanwhile. */
export function withoutSent(text: string, sent: string): string {
  return text.startsWith(sent) ? text.slice(sent.length).trimStart() : text;
}
