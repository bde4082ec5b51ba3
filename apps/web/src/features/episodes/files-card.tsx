"use client";

import { clsx } from "clsx";
import { File, FileMinus, FilePen, FilePlus } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Card, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { formatBytes, formatCount } from "@/lib/format";

import { DisclosureRow, EDGE } from "./disclosure";
import { LongOutput } from "./long-output";
import type { ShownFile } from "./types";
import type { Folds } from "./use-folds";
import { visible } from "./visible";

const FILES_AT_ONCE = 50;
/** Of the first few files, those with less text than this start open. */
const [FEW_FILES, SMALL_CHARS] = [5, 4000];

export const CHANGES = {
  created: { word: "Created", icon: FilePlus },
  changed: { word: "Changed", icon: FilePen },
  deleted: { word: "Deleted", icon: FileMinus },
  unchanged: { word: "Unchanged, and read by a check", icon: File },
};

const Note = ({ children }: { children: ReactNode }): ReactNode => (
  <p className="px-4 py-2.5 text-text-3">{children}</p>
);

const Whole = ({ text }: { text: string }): ReactNode => (
  <LongOutput text={visible(text) || "(nothing)"} lines={30} className="px-4 py-2 font-mono text-sm/5" />
);

function Content({ file }: { file: ShownFile }): ReactNode {
  if (file.change === "unchanged") return <Whole text={file.after} />;
  const before = file.change === "created" ? "" : file.before;
  const after = file.change === "deleted" ? "" : file.after;
  if (before === undefined && after) {
    return (
      <>
        <Note>What it held before was binary or too large to keep. This is what it holds now.</Note>
        <Whole text={after} />
      </>
    );
  }
  if (before === undefined || after === undefined)
    return <Note>This file is binary or too large, so its text was not kept.</Note>;
  if (before === "" && after === "") return <Note>This file is empty.</Note>;
  return <DiffView before={visible(before)} after={visible(after)} />;
}

type FilesCardProps = { title: string; files: ShownFile[]; folds: Folds };

export function FilesCard({ title, files, folds }: FilesCardProps): ReactNode {
  const [most, setMost] = useState(FILES_AT_ONCE);
  const shown = files.filter(
    ({ path }, index) => index < most || path === folds.marked || folds.isOpen(path, false),
  );
  const changed = files.filter(({ change }) => change !== "unchanged").length;
  return (
    <Card role="region" aria-label={title}>
      <CardHeader title={title} note={changed > 0 && formatCount(changed, "file")} />
      {changed === 0 && <Note>The agent created, changed and deleted no file.</Note>}
      {shown.map((file, index) => {
        const { word, icon: Icon } = CHANGES[file.change];
        const open = folds.isOpen(file.path, index < FEW_FILES && (file.after ?? "").length < SMALL_CHARS);
        return (
          <div
            key={file.path}
            className={clsx("divide-y", folds.marked === file.path && [EDGE, "before:bg-accent"])}
          >
            <DisclosureRow
              id={folds.idOf(file.path)}
              open={open}
              className="scroll-mt-4 py-1.5"
              onClick={() => folds.setOpen(file.path, !open)}
            >
              <Icon className="text-text-3" />
              <code className="wrap-anywhere min-w-0 overflow-clip text-sm">{visible(file.path)}</code>{" "}
              <span className="grow text-sm text-text-3">
                {word}
                {(file.change === "created" || file.change === "changed") && ` · ${formatBytes(file.size)}`}
              </span>
            </DisclosureRow>
            {open && (
              <div className="overflow-clip">
                <Content file={file} />
              </div>
            )}
          </div>
        );
      })}
      {shown.length < files.length && (
        <button
          type="button"
          className="link block h-9 px-4 text-sm -outline-offset-2"
          onClick={() => setMost(most + FILES_AT_ONCE)}
        >
          Show more files ({files.length - shown.length} left)
        </button>
      )}
    </Card>
  );
}
