"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { CaseFile } from "@whetstone/core";
import { Download, Paperclip } from "lucide-react";
import { type ReactNode, use, useState } from "react";

import { Button } from "@/components/button";
import { Dialog, DialogActions } from "@/components/dialog";
import { Failure } from "@/components/failure";
import { QueryState } from "@/components/query-state";
import { download } from "@/lib/download";
import { formatBytes, formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { fromBase64 } from "@/lib/uploads";

import { DatasetContext } from "../dataset-context";

const FIRST_FILES = 4;

type FileDialogProps = { datasetId: string; file: CaseFile; onClose(): void };

function FileDialog({
  datasetId,
  file: { path, hash, size, executable },
  onClose,
}: FileDialogProps): ReactNode {
  const { cases } = useTRPC();
  const client = useQueryClient();
  // A hash always names the same bytes.
  const query = useQuery(
    cases.file.queryOptions({ datasetId, hash }, { staleTime: Number.POSITIVE_INFINITY }),
  );
  const save = useMutation({
    async mutationFn() {
      const { base64 } = await client.fetchQuery(
        cases.file.queryOptions({ datasetId, hash, whole: true }, { gcTime: 0 }),
      );
      // With this type, no browser shows the file as a page.
      download(path.slice(path.lastIndexOf("/") + 1), fromBase64(base64 ?? ""), "application/octet-stream");
    },
  });
  return (
    <Dialog
      wide
      title={path}
      description={`${formatBytes(size)}${executable ? " · Executable" : ""}`}
      onClose={onClose}
    >
      <QueryState query={query}>
        {({ text, isCut }) =>
          text ? (
            <>
              <pre className="wrap-anywhere whitespace-pre-wrap rounded-md border bg-bg-subtle p-3 text-sm/5">
                {text}
              </pre>
              {isCut && (
                <p className="mt-2 text-sm text-text-3">
                  This is the start of the file. Download it to see the rest.
                </p>
              )}
            </>
          ) : (
            <p className="text-text-3">
              {text === null ? "This file is not UTF-8 text. Download it to open it." : "This file is empty."}
            </p>
          )
        }
      </QueryState>
      <DialogActions>
        <Failure error={save.error} className="w-full" />
        <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
          Download
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Opens a file when its dataset is known, and is otherwise plain text. */
export function FileLink({ file, children }: { file: CaseFile; children: ReactNode }): ReactNode {
  const datasetId = use(DatasetContext);
  const [open, setOpen] = useState(false);
  if (datasetId === undefined) return children;
  return (
    <>
      <button
        type="button"
        className="link wrap-anywhere text-left"
        aria-label={`Open ${file.path}`}
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {open && <FileDialog datasetId={datasetId} file={file} onClose={() => setOpen(false)} />}
    </>
  );
}

export function CaseFiles({
  label,
  files = [],
}: {
  label: string;
  files: CaseFile[] | undefined;
}): ReactNode {
  const [all, setAll] = useState(false);
  if (files.length === 0) return null;
  const more = files.length - FIRST_FILES;
  return (
    <ul aria-label={label} className="my-0.5 flex flex-wrap items-center gap-1 text-sm">
      {files.slice(0, all ? undefined : FIRST_FILES).map((file) => (
        <li
          key={file.path}
          className="wrap-anywhere flex min-w-0 items-center gap-1 rounded-sm border px-1.5 font-mono text-text-2"
        >
          <Paperclip className="size-3 shrink-0 text-text-3" />
          <FileLink file={file}>{file.path}</FileLink>
        </li>
      ))}
      {more > 0 && (
        <li>
          <button type="button" className="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show ${formatNumber(more)} more`}
          </button>
        </li>
      )}
    </ul>
  );
}
