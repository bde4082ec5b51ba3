"use client";

import { counted } from "@whetstone/core/wording";
import { FileMinus, FilePlus, FileText, Pencil, SquareTerminal, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";

import { fileName, mayEdit, type Review, type ReviewEdit } from "../types";

/** How many files the list at the top names. */
const FILES_LISTED = 20;

/** One file's edits, in order. `anchor` is the id of its section on the page. */
export type ChangedFile = { path: string; anchor: string; edits: ReviewEdit[] };

export function changedFilesOf({ edits }: Review): ChangedFile[] {
  const files = new Map<string, ChangedFile>();
  for (const edit of edits) {
    const { path } = edit;
    const file = files.get(path) ?? { path, anchor: `file-${files.size + 1}`, edits: [] };
    files.set(path, file);
    file.edits.push(edit);
  }
  return [...files.values()];
}

type FileProps = { review: Review; file: ChangedFile };

export function FileBadges({ review, file: { path, edits } }: FileProps): ReactNode {
  return (
    <>
      {edits.some(({ whole }) => whole === "added") && <Badge icon={FilePlus}>New file</Badge>}
      {edits.some(({ whole }) => whole === "removed") && <Badge icon={FileMinus}>Deleted file</Badge>}
      {edits.some(({ script }) => script) && (
        <Badge tone="warn" icon={SquareTerminal}>
          Script
        </Badge>
      )}
      {review.checks.verdict.uncovered?.includes(path) && (
        <Badge tone="warn" icon={TriangleAlert}>
          Not covered by the verdict
        </Badge>
      )}
    </>
  );
}

export function describeTicks(edits: readonly ReviewEdit[]): string {
  return `${edits.filter(({ ticked }) => ticked).length} of ${counted(edits.length, "edit")} ticked`;
}

/** Lists the changed files, each with a link to its edits. */
export function FileList({ review, files }: { review: Review; files: ChangedFile[] }): ReactNode {
  return (
    <ul aria-label="Changed files" className="space-y-1.5 px-4 py-3">
      {files.slice(0, FILES_LISTED).map((file) => (
        <li key={file.path} className="flex min-h-6 flex-wrap items-center gap-x-2 gap-y-1">
          <a href={`#${file.anchor}`} className="link wrap-anywhere min-w-0">
            {fileName(file.path)}
          </a>
          <FileBadges review={review} file={file} />
          <span className="ml-auto text-sm text-text-3 tabular-nums">{describeTicks(file.edits)}</span>
        </li>
      ))}
      {files.length > FILES_LISTED && (
        <li className="text-text-3">And {counted(files.length - FILES_LISTED, "more file")}.</li>
      )}
    </ul>
  );
}

type FileSectionProps = FileProps & {
  /** How many of the file's edits are folded away. */
  folded: number;
  onTouchUp(): void;
  children: ReactNode;
};

/** A file's heading, above the cards of its edits. */
export function FileSection({ review, file, folded, onTouchUp, children }: FileSectionProps): ReactNode {
  const { path, anchor } = file;
  const name = fileName(path);
  const exists = review.files.some((own) => own.path === path && own.size !== null);
  return (
    <section id={anchor} aria-label={`Edits to ${name}`} className="flex scroll-mt-16 flex-col gap-3">
      <div className="mt-1 flex min-h-7 flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="wrap-anywhere flex min-w-0 items-center gap-2 font-semibold text-md">
          <FileText className="text-text-3" />
          {name}
        </h2>
        <FileBadges review={review} file={file} />
        {mayEdit(review) && exists && (
          <Button
            variant="ghost"
            size="sm"
            icon={Pencil}
            className="ml-auto"
            aria-label={`Edit this file: ${name}`}
            onClick={onTouchUp}
          >
            Edit this file
          </Button>
        )}
      </div>
      {children}
      {folded > 0 && (
        <p className="text-sm text-text-3">
          {counted(folded, "more edit to this file is", "more edits to this file are")} folded.
        </p>
      )}
    </section>
  );
}
