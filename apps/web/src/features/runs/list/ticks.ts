import { useUrlState } from "@/lib/use-url-state";

import { toCount } from "../url-values";

export const MOST_COMPARED = 4;

export type Ticks = {
  /** In the order given, each once. A link may name more than can be compared. */
  numbers: number[];
  set(numbers: number[]): void;
};

/** The runs chosen for a comparison. The Runs and Compare pages keep them in the same URL parameter. */
export function useTicks(): Ticks {
  const [text, setText] = useUrlState("runs");
  const numbers = text.split(",").flatMap((part) => toCount(part.trim()) || []);
  return { numbers: [...new Set(numbers)], set: (next) => setText(next.join(",")) };
}
