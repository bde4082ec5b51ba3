"use client";

import { counted } from "@whetstone/core/wording";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card, CardFooter, CardHeader } from "@/components/card";

import { Thread } from "../thread";
import { fileName, type Review } from "../types";
import { Fact, Lines, originOf } from "./notes";

type Earlier = Review["earlier"][number];

const SHOWN_AT_FIRST = 5;

const has = ({ sources }: Earlier, kind: string): boolean => sources.some((source) => source.kind === kind);

function fateOf(earlier: Earlier): string {
  const { inText, before, after } = earlier;
  if ((before + after).trim() === "") return "No edit makes this change any more.";
  if (has(earlier, "untick")) {
    return inText
      ? "This change was unticked, but both the proposed text and the base version now have it."
      : "This change stays out of the proposed text.";
  }
  return inText
    ? "Both the proposed text and the base version now have this change."
    : "This change is no longer in the proposed text.";
}

/** Lists the unticked edits, touch-ups, reasons and comments whose lines are no longer part of any edit. */
export function EarlierCard({ review }: { review: Review }): ReactNode {
  const [all, setAll] = useState(false);
  const { earlier } = review;
  if (earlier.length === 0) return null;
  const first = earlier.filter(
    (entry, index) => index < SHOWN_AT_FIRST || entry.thread !== null || has(entry, "untick"),
  );
  return (
    <Card id="outdated" role="region" aria-label="Outdated">
      <CardHeader
        title="Outdated"
        note="Earlier changes and comments whose lines are not in any edit above"
      />
      {(all ? earlier : first).map((entry) => {
        const { path, before, after, sources, thread } = entry;
        const reasons = new Set(sources.flatMap((source) => (source.kind === "run" && source.reason) || []));
        return (
          <div key={JSON.stringify([path, before, after, thread])} className="space-y-2 px-4 py-3">
            <div className="flex flex-wrap items-center gap-2 text-sm text-text-3">
              <span className="wrap-anywhere">{fileName(path)}</span>
              {[...new Set(sources.map(originOf))].map((origin) => (
                <Badge key={origin}>{origin}</Badge>
              ))}
            </div>
            <div className="grayscale">
              <Lines before={before} after={after} />
            </div>
            <dl className="space-y-1 text-sm">
              {[...reasons].map((reason) => (
                <Fact key={reason} name="Reason">
                  {reason}
                </Fact>
              ))}
              <Fact name="Now">{fateOf(entry)}</Fact>
            </dl>
            {thread !== null && <Thread review={review} on={{ thread }} />}
          </div>
        );
      })}
      {first.length < earlier.length && (
        <CardFooter>
          <Button size="sm" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show ${counted(earlier.length - first.length, "more change")}`}
          </Button>
        </CardFooter>
      )}
    </Card>
  );
}
