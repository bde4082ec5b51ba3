"use client";

import { type ReactNode, useState } from "react";

import { DiffView } from "@/components/diff-view";
import { DisclosureRow } from "@/features/episodes/disclosure";
import { CHANGES } from "@/features/episodes/files-card";
import { visible } from "@/features/episodes/visible";

import type { FileDifference } from "./use-file-differences";

/** With more files than this, each starts closed. */
const FEW_FILES = 8;

function FileDiff({
  file: { path, change, texts },
  startsOpen,
}: {
  file: FileDifference;
  startsOpen: boolean;
}): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const { word, icon: Icon } = CHANGES[change];
  return (
    <section aria-label={`Changes to ${path}`} className="divide-y">
      <DisclosureRow open={open} className="bg-bg-subtle py-1.5" onClick={() => setOpen(!open)}>
        <Icon className="text-text-3" />
        <code className="wrap-anywhere min-w-0 text-sm">{path}</code>{" "}
        <span className="text-sm text-text-3">{word}</span>
      </DisclosureRow>
      {open && texts && <DiffView before={visible(texts.before)} after={visible(texts.after)} />}
      {open && !texts && <p className="px-4 py-2.5 text-text-3">This file is binary or too large to show.</p>}
    </section>
  );
}

/** A diff for each of a skill's other files, as rows of a card. */
export function FileDiffs({ files }: { files: FileDifference[] }): ReactNode {
  return files.map((file) => <FileDiff key={file.path} file={file} startsOpen={files.length <= FEW_FILES} />);
}
