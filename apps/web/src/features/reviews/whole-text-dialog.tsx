"use client";

import { ChevronRight, FileText } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Dialog, DialogActions } from "@/components/dialog";
import { QueryState } from "@/components/query-state";
import { formatBytes } from "@/lib/format";

import { fileName, GUIDANCE, isUndecided, type Review, SKILL } from "./types";
import { useReviewFile } from "./use-review-file";

/** How much is drawn at a time, so that a huge file cannot freeze the page. */
const CHARS_AT_ONCE = 100_000;

function Text({ text }: { text: string }): ReactNode {
  const [shown, setShown] = useState(CHARS_AT_ONCE);
  return (
    <div className="space-y-2 px-4 py-3">
      <pre className="wrap-anywhere whitespace-break-spaces font-mono text-sm/5">{text.slice(0, shown)}</pre>
      {shown < text.length && (
        <Button size="sm" onClick={() => setShown(shown + CHARS_AT_ONCE)}>
          Show more of this file
        </Button>
      )}
    </div>
  );
}

function OtherFile({ review, path }: { review: Review; path: string }): ReactNode {
  return (
    <QueryState query={useReviewFile(review, path)}>
      {({ after }) =>
        after === null ? (
          <p className="px-4 py-3 text-text-3">It is not text, so it cannot be shown.</p>
        ) : (
          <Text text={after} />
        )
      }
    </QueryState>
  );
}

const CHANGED_OPEN_AT_FIRST = 5;

function FileRow({
  review,
  file,
  startsOpen,
}: {
  review: Review;
  file: Review["files"][number];
  startsOpen: boolean;
}): ReactNode {
  const { path, size, executable, changed } = file;
  const [open, setOpen] = useState(startsOpen);
  const own = path === SKILL ? review.texts.skill : path === GUIDANCE ? review.texts.guidance : null;
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)} className="group/file">
      <summary className="flex cursor-pointer list-none flex-wrap items-center gap-2 bg-bg-subtle px-4 py-2 -outline-offset-2">
        <ChevronRight className="text-text-3 group-open/file:rotate-90" />
        <span className="wrap-anywhere min-w-0 font-medium">{fileName(path)}</span>
        {changed && <Badge>Changed</Badge>}
        {executable && <Badge>Executable</Badge>}
        <span className="ml-auto text-sm text-text-3 tabular-nums">{formatBytes(size ?? 0)}</span>
      </summary>
      {open && (
        <div className="border-t">
          {own === null ? <OtherFile review={review} path={path} /> : <Text text={own} />}
        </div>
      )}
    </details>
  );
}

/** Shows every file that an approval would make live, as plain text rather than a diff. */
function WholeTextDialog({ review, onClose }: { review: Review; onClose(): void }): ReactNode {
  const files = review.files.filter(({ size }) => size !== null);
  const changed = files.filter((file) => file.changed).slice(0, CHANGED_OPEN_AT_FIRST);
  return (
    <Dialog
      wide
      title={isUndecided(review) ? "The whole text that will go live" : "The whole text of this review"}
      description={`This is v${review.base.number} with the ticked edits applied. Its content hash is ${review.contentHash.slice(0, 12)}.`}
      onClose={onClose}
    >
      <Card>
        {files.map((file) => (
          <FileRow
            key={file.path}
            review={review}
            file={file}
            startsOpen={file.path === SKILL || file.path === GUIDANCE || changed.includes(file)}
          />
        ))}
      </Card>
      <DialogActions>
        <Button onClick={onClose}>Back to the review</Button>
      </DialogActions>
    </Dialog>
  );
}

export function WholeTextButton({ review, className }: { review: Review; className?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={FileText} className={className} onClick={() => setOpen(true)}>
        Read the whole text
      </Button>
      {open && <WholeTextDialog review={review} onClose={() => setOpen(false)} />}
    </>
  );
}
