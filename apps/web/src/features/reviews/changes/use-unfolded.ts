import { useUrlState } from "@/lib/use-url-state";

import type { Review, ReviewEdit } from "../types";

const EDITS_AT_ONCE = 100;

type Unfolded = {
  /** The edits that are still folded away. */
  hidden: ReviewEdit[];
  /** How many `showMore` would unfold. */
  next: number;
  isUnfolded: boolean;
  showMore(): void;
  showFewer(): void;
};

/** Tracks how many edits are unfolded. The count is in the URL, so that the list and the Approve button both see it. */
export function useUnfolded({ edits }: Review): Unfolded {
  const [value, setValue] = useUrlState("edits", "first");
  const count = value === "all" ? edits.length : Number(value) || 0;
  const hidden = edits.filter(({ folded }) => folded).slice(count);
  const next = Math.min(hidden.length, EDITS_AT_ONCE);
  return {
    ...{ hidden, next, isUnfolded: count > 0 && edits.some(({ folded }) => folded) },
    showMore: () => setValue(next === hidden.length ? "all" : String(count + next)),
    showFewer: () => setValue("first"),
  };
}
