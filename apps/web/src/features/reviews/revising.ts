import type { Review } from "./types";
import { useRefresh } from "./use-reviews";

/** Props for components that change the text under review. */
export type RevisingProps = { review: Review; onRevised(result: { revision: number }): void };

type Revising = {
  /** The revision that the page shows. The server refuses a change that was made on an older one. */
  seen: { reviewNumber: number; revision: number };
  options: ReturnType<typeof useRefresh> & { onSuccess: RevisingProps["onRevised"] };
};

export function useRevising({ review, onRevised }: RevisingProps): Revising {
  return {
    seen: { reviewNumber: review.number, revision: review.revision },
    options: { ...useRefresh(), onSuccess: onRevised },
  };
}

/** Moves to the top of the page, where the outcome is shown. Use it after an action that removes its own card. */
export function showTop(): void {
  document.getElementById("content")?.focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

/** Removes the sent text from a box, keeping anything that the user typed while it was being sent. */
export function withoutSent(text: string, sent: string): string {
  return text.startsWith(sent) ? text.slice(sent.length).trimStart() : text;
}
