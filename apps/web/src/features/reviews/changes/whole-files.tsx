"use client";

import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { QueryState } from "@/components/query-state";

import { fileName, type Review } from "../types";
import { useReviewFile } from "../use-review-file";

/** Files after this many start collapsed. */
const OPEN_AT_FIRST = 10;

function Difference({ review, path }: { review: Review; path: string }): ReactNode {
  return (
    <QueryState query={useReviewFile(review, path)}>
      {({ before, after }) =>
        before === null && after === null ? (
          <p className="px-4 py-3 text-text-3">It is not text, so it cannot be shown.</p>
        ) : (
          <DiffView before={before ?? ""} after={after ?? ""} />
        )
      }
    </QueryState>
  );
}

function WholeFile({
  review,
  path,
  startsOpen,
}: {
  review: Review;
  path: string;
  startsOpen: boolean;
}): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const remarks = review.edits.flatMap((edit) => (edit.path === path && edit.ticked ? edit.remarks : []));
  return (
    <Card role="region" aria-label={`Changes to ${fileName(path)}`}>
      <CardHeader
        title={fileName(path)}
        note={[`Against v${review.base.number}.`, ...new Set(remarks)].join(" ")}
        actions={
          !open && (
            <Button size="sm" onClick={() => setOpen(true)}>
              Show
            </Button>
          )
        }
      />
      {open && <Difference key={review.revision} review={review} path={path} />}
    </Card>
  );
}

/** Each file that the ticked edits change, against the base. */
export function WholeFiles({ review }: { review: Review }): ReactNode {
  const paths = new Set(review.edits.flatMap(({ path, ticked }) => (ticked ? path : [])));
  return [...paths].map((path, index) => (
    <WholeFile key={path} review={review} path={path} startsOpen={index < OPEN_AT_FIRST} />
  ));
}
