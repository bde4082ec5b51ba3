import type { SetStateAction } from "react";

import { useKept } from "@/lib/use-kept";

import type { Review } from "./types";

/**
 * What a comment is about: an edit, or a thread whose lines are gone. A comment with no subject is about the whole
 * review.
 */
export type Subject = { edit: number; print: string } | { thread: number };

/**
 * Storage names for the text boxes on a review's page. An edit is identified by its `print`, since its number can
 * change.
 */
export const BOXES = {
  note: "note",
  comment: (on?: Subject): string => `comment ${on && ("print" in on ? on.print : on.thread)}`,
  clash: (key: string): string => `clash ${key}`,
};

type Texts = Record<string, string | undefined>;

/** All that has been typed into a review's boxes and not sent, by the box's name. */
export function useUnsavedTexts(review: Review): ReturnType<typeof useKept<Texts>> {
  return useKept<Texts>(`boxes of review ${review.number}`, {});
}

/** One box's text, which is `blank` until something is typed. */
export function useBox<Blank extends "" | null>(
  review: Review,
  box: string,
  blank: Blank,
): [string | Blank, (next: SetStateAction<string | Blank>) => void] {
  const [texts, setTexts] = useUnsavedTexts(review);
  const set = (next: SetStateAction<string | Blank>): void =>
    setTexts((all) => {
      const text = typeof next === "function" ? next(all[box] ?? blank) : next;
      return { ...all, [box]: text === null || text === blank ? undefined : text };
    });
  return [texts[box] ?? blank, set];
}

/** `from` is the file as it was when the typing began, so that the server can merge the typing into a later text. */
export type Typed = { path: string; from: string; text: string };

/** The touch-up that has been typed, and not saved yet. */
export function useTouchUp(review: Review): ReturnType<typeof useKept<Typed[]>> {
  return useKept<Typed[]>(`touch-up of review ${review.number}`, []);
}
