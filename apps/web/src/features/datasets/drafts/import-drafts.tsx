"use client";

import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";

import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { Notice } from "@/components/notice";
import { formatCount } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { toForm } from "@/lib/uploads";

function describe({ added, copies, otherKind }: Outputs["cases"]["importDrafts"]): string {
  return [
    `${formatCount(added, "draft")} imported.`,
    copies > 0 &&
      `Dropped: ${formatCount(copies, "copy of a case or a draft", "copies of cases or drafts")}.`,
    otherKind > 0 && `The file also has ${formatCount(otherKind, "draft")} for a dataset of the other kind.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The button that imports a file from `whetstone draft` or `whetstone harvest`, and the notice of how that went. */
export function useImportDrafts(
  datasetId: string,
  refresh: () => Promise<void>,
): { button: ReactNode; notice: ReactNode } {
  const picker = useRef<HTMLInputElement>(null);
  const upload = useMutation(useTRPC().cases.importDrafts.mutationOptions({ gcTime: 0, onSettled: refresh }));
  const button = (
    <>
      <Button size="sm" icon={Upload} busy={upload.isPending} onClick={() => picker.current?.click()}>
        Import drafts
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml"
        hidden
        aria-label="File of drafts"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) upload.mutate(toForm({ datasetId, file }));
          // Without this, the same file could not be chosen again after it is corrected.
          target.value = "";
        }}
      />
    </>
  );
  const notice = upload.data ? (
    <Notice flush>{describe(upload.data)}</Notice>
  ) : (
    <Failure error={upload.error} title="No drafts were imported." flush />
  );
  return { button, notice };
}
