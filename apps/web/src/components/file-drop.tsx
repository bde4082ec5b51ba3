"use client";

import { clsx } from "clsx";
import { Upload } from "lucide-react";
import { type ChangeEvent, type DragEvent, type ReactNode, useId, useState } from "react";

type FileDropProps = {
  /** Names the file input, such as "Dataset file". */
  label: string;
  hint?: ReactNode;
  accept?: string;
  /** Draws it on one line, so that it fits among other fields. */
  compact?: boolean;
  onFile(file: File): void;
  /** Without it, a dropped folder is refused. */
  onFolder?(folder: FileSystemDirectoryEntry): void;
};

export function FileDrop({ label, hint, accept, compact, onFile, onFolder }: FileDropProps): ReactNode {
  const hintId = useId();
  const [dragging, setDragging] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Otherwise choosing the same file again, after fixing it, would do nothing.
    target.value = "";
    setProblem(null);
    if (file) onFile(file);
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    setDragging(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setDragging(false);
    const { files, items } = event.dataTransfer;
    const [file, entry] = [files[0], items[0]?.webkitGetAsEntry()];
    setProblem(null);
    if (file && files.length === 1 && !entry?.isDirectory) onFile(file);
    else if (files.length === 1 && onFolder) onFolder(entry as FileSystemDirectoryEntry);
    else if (onFolder) setProblem("Drop one file, or the folder that holds them all.");
    else setProblem("Drop a single file, not a folder or several files.");
  }

  return (
    <label
      onDragOver={hover}
      onDragLeave={() => setDragging(false)}
      onDrop={drop}
      className={clsx(
        "relative flex cursor-pointer flex-wrap items-center justify-center gap-x-2 gap-y-1 rounded-lg border border-dashed px-4 text-center outline-accent outline-offset-2 has-focus-visible:outline-2",
        compact ? "py-3" : "flex-col py-14",
        dragging ? "border-accent bg-accent-bg" : "border-control bg-bg-subtle hover:bg-bg-muted",
      )}
    >
      <input
        type="file"
        accept={accept}
        aria-label={label}
        aria-describedby={hintId}
        className="sr-only"
        onChange={choose}
      />
      <Upload className={clsx("text-text-3", !compact && "mb-2 size-5")} />
      <span className="font-medium">
        Drop a file {onFolder && "or a folder "}here, or{" "}
        <span className="text-accent">choose {onFolder ? "a file" : "one"}</span>
      </span>
      <span id={hintId} aria-live="polite" className={clsx("text-sm", problem ? "text-bad" : "text-text-3")}>
        {problem ?? hint}
      </span>
    </label>
  );
}
