"use client";

import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { QueryState } from "@/components/query-state";

import { fileName, type Review } from "../types";
import { useReviewFile } from "../use-review-file";
import { type ChangedFile, changedFilesOf, FileBadges } from "./changed-files";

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
  file,
  startsOpen,
}: {
  review: Review;
  file: ChangedFile;
  startsOpen: boolean;
}): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const { path, edits } = file;
  const remarks = edits.flatMap((edit) => (edit.ticked ? edit.remarks : []));
  return (
    <Card role="region" aria-label={`Changes to ${fileName(path)}`}>
      <CardHeader
        title={fileName(path)}
        note={[`Against v${review.base.number}.`, ...new Set(remarks)].join(" ")}
        actions={
          <>
            <FileBadges review={review} file={file} />
            {!open && (
              <Button size="sm" onClick={() => setOpen(true)}>
                Show
              </Button>
            )}
          </>
        }
      />
      {open && <Difference key={review.revision} review={review} path={path} />}
    </Card>
  );
}

/** Each file that the ticked edits change, against the base. */
export function WholeFiles({ review }: { review: Review }): ReactNode {
  const files = changedFilesOf(review).filter(({ edits }) => edits.some(({ ticked }) => ticked));
  return files.map((file, index) => (
    <WholeFile key={file.path} review={review} file={file} startsOpen={index < OPEN_AT_FIRST} />
  ));
}
