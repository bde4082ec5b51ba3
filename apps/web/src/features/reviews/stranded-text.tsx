"use client";

import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { InView } from "@/components/in-view";
import { Notice } from "@/components/notice";

import { fileName, isUndecided, mayEdit, type Review } from "./types";
import { BOXES, useTouchUp, useUnsavedTexts } from "./unsaved";

function boxesOn(review: Review): string[] {
  const { merge, edits, comments } = review;
  const places = merge
    ? merge.clashes.map(({ key }) => BOXES.clash(key))
    : [
        ...edits.map(({ number, print }) => BOXES.comment({ edit: number, print })),
        ...comments.flatMap(({ thread }) => (thread === null ? [] : BOXES.comment({ thread }))),
      ];
  return [BOXES.comment(), ...(isUndecided(review) ? [BOXES.note] : []), ...places];
}

type StrandedProps = { why: string; text: string; onDiscard(): void };

function Stranded({ why, text, onDiscard }: StrandedProps): ReactNode {
  return (
    <InView result={why}>
      <Notice tone="warn" title="What you typed is not saved.">
        {why}
        <pre
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
          tabIndex={0}
          className="my-2 max-h-60 overflow-auto whitespace-pre-wrap rounded-md bg-bg px-2.5 py-1.5 text-sm"
        >
          {text}
        </pre>
        <Button size="sm" onClick={onDiscard}>
          Discard it
        </Button>
      </Notice>
    </InView>
  );
}

const WHY: Record<string, string> = {
  note: "The review was decided meanwhile.",
  comment: "The edit that you were commenting on has changed. You can copy your text into another comment.",
  clash: "Someone settled that clash meanwhile. You can copy your text into a touch-up.",
};

/** Shows unsaved text whose box has left the page, because someone else changed the review. */
export function StrandedText({ review }: { review: Review }): ReactNode {
  const [texts, setTexts] = useUnsavedTexts(review);
  const [files, setFiles] = useTouchUp(review);
  const shown = boxesOn(review);
  const stranded = Object.entries(texts).filter(([box, text]) => text?.trim() && !shown.includes(box));
  return (
    <>
      {stranded.map(([box, text = ""]) => (
        <Stranded
          key={box}
          why={WHY[box.split(" ")[0] ?? ""] ?? ""}
          text={text}
          onDiscard={() => setTexts((all) => ({ ...all, [box]: undefined }))}
        />
      ))}
      {(review.merge || !mayEdit(review)) &&
        files.map(({ path, text }) => (
          <Stranded
            key={path}
            why={`Your touch-up of ${fileName(path)} ${review.merge ? "has to wait until the clashes are settled" : "came too late for this review"}.`}
            text={text}
            onDiscard={() => setFiles((all) => all.filter((file) => file.path !== path))}
          />
        ))}
    </>
  );
}
