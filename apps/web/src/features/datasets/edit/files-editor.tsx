"use client";

import { useMutation } from "@tanstack/react-query";
import type { CaseFile } from "@whetstone/core";
import { Paperclip } from "lucide-react";
import { type ReactNode, use, useRef } from "react";

import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { Input } from "@/components/field";
import { formatBytes } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { toForm } from "@/lib/uploads";

import { FileLink } from "../browse/case-files";
import { DatasetContext } from "../dataset-context";
import { RemoveButton } from "./remove-button";

/** Marks an upload that is under way, which the dialog waits for. */
export const ATTACHING = { mutationKey: ["attach files to a case"] };

type FilesEditorProps = { label: string; files: CaseFile[] | undefined; onChange(files: CaseFile[]): void };

export function FilesEditor({ label, files = [], onChange }: FilesEditorProps): ReactNode {
  const datasetId = use(DatasetContext);
  const picker = useRef<HTMLInputElement>(null);
  const upload = useMutation(useTRPC().cases.addFile.mutationOptions({ gcTime: 0 }));
  const attach = useMutation({
    ...ATTACHING,
    mutationFn: (chosen: File[]) =>
      Promise.all(
        chosen.map(async (file) => ({
          path: file.name,
          ...(await upload.mutateAsync(toForm({ datasetId, file }))),
        })),
      ),
    onSuccess(added) {
      const replaced = files.map((file) => ({ ...file, ...added.find(({ path }) => path === file.path) }));
      onChange([...replaced, ...added.filter(({ path }) => !files.some((file) => file.path === path))]);
    },
  });
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="mb-1 font-medium text-sm text-text-2">{label}</legend>
      {files.map((file, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a path changes as it is typed, and its box must stay.
        <div key={index} className="flex items-center gap-2">
          <Input
            aria-label={`Path of file ${index + 1}`}
            className="font-mono"
            spellCheck={false}
            value={file.path}
            onChange={({ target }) => onChange(files.with(index, { ...file, path: target.value }))}
          />
          <span className="w-24 shrink-0 text-right text-sm">
            <FileLink file={file}>Open {formatBytes(file.size)}</FileLink>
          </span>
          <RemoveButton name={`file ${index + 1}`} onClick={() => onChange(files.toSpliced(index, 1))} />
        </div>
      ))}
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        aria-label="Files to attach"
        onChange={({ target }) => {
          attach.mutate([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <Button
        variant="ghost"
        size="sm"
        icon={Paperclip}
        className="-ml-1.5 px-1.5!"
        busy={attach.isPending}
        onClick={() => picker.current?.click()}
      >
        Attach files
      </Button>
      <Failure error={attach.error} title="Not attached." />
    </fieldset>
  );
}
