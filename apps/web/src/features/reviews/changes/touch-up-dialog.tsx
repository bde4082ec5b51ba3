"use client";

import { useMutation } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Dialog, DialogActions } from "@/components/dialog";
import { Failure } from "@/components/failure";
import { Field, Select, Textarea } from "@/components/field";
import { QueryState } from "@/components/query-state";
import { Skeleton } from "@/components/skeleton";
import { useTRPC } from "@/lib/trpc";
import { useCloseWarning } from "@/lib/use-close-warning";
import { type RevisingProps, useRevising } from "../revising";
import { fileName, GUIDANCE, type Review, SKILL } from "../types";
import { type Typed, useTouchUp } from "../unsaved";
import { useReviewFile } from "../use-review-file";

const Editor = dynamic(async () => (await import("@/features/skills/editor")).Editor, {
  ssr: false,
  loading: () => <Skeleton />,
});

type FileEditorProps = { review: Review; path: string; typed: Typed | undefined; onType(typed: Typed): void };

function TextEditor({ path, typed, onType, saved }: FileEditorProps & { saved: string }): ReactNode {
  const { from, text } = typed ?? { from: saved, text: saved };
  const onChange = (next: string): void => onType({ path, from, text: next });
  if (path === SKILL) {
    return (
      <Card>
        <Editor autoFocus value={text} onChange={onChange} />
      </Card>
    );
  }
  return (
    <Textarea
      rows={18}
      aria-label={`${fileName(path)} text`}
      className="font-mono text-sm"
      value={text}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function OtherFileEditor(props: FileEditorProps): ReactNode {
  return (
    <QueryState query={useReviewFile(props.review, props.path)}>
      {({ after, editable }) =>
        editable ? (
          <TextEditor {...props} saved={after ?? ""} />
        ) : (
          <p className="text-text-2">
            This file is not text, or is over 1 MB. To change it, propose another version.
          </p>
        )
      }
    </QueryState>
  );
}

type TouchUpDialogProps = RevisingProps & { firstPath: string; onClose(): void };

export function TouchUpDialog({ firstPath, onClose, ...revising }: TouchUpDialogProps): ReactNode {
  const { review } = revising;
  const { seen, options } = useRevising(revising);
  const [files, setFiles] = useTouchUp(review);
  useCloseWarning(files.length > 0);
  const [path, setPath] = useState(firstPath);
  const save = useMutation(useTRPC().reviews.touchUp.mutationOptions(options));
  const paths = review.files.flatMap((file) =>
    file.size !== null || file.path === GUIDANCE ? file.path : [],
  );
  const editor = {
    ...{ review, path, typed: files.find((file) => file.path === path) },
    onType: (typed: Typed) =>
      setFiles([
        ...files.filter((file) => file.path !== typed.path),
        ...(typed.text === typed.from ? [] : [typed]),
      ]),
  };
  function finish(): void {
    setFiles([]);
    onClose();
  }
  function close(): void {
    if (files.length === 0 || confirm("Close without saving? What you have typed is lost.")) finish();
  }
  return (
    <Dialog
      wide
      title="Touch up the text"
      description="The lines that you change are marked with your name. The text is then untested until it is measured."
      onClose={close}
    >
      <div inert={save.isPending} className="space-y-3">
        {paths.length > 1 && (
          <Field label="File">
            <Select value={path} onChange={({ target }) => setPath(target.value)}>
              {paths.map((one) => (
                <option key={one} value={one}>
                  {fileName(one)}
                  {files.some((file) => file.path === one) && " (changed)"}
                </option>
              ))}
            </Select>
          </Field>
        )}
        {path === SKILL || path === GUIDANCE ? (
          <TextEditor {...editor} saved={path === SKILL ? review.texts.skill : review.texts.guidance} />
        ) : (
          <OtherFileEditor {...editor} />
        )}
      </div>
      <DialogActions>
        <Failure error={save.error} className="w-full" />
        <Button onClick={close}>Cancel</Button>
        <Button
          variant="primary"
          disabled={files.length === 0}
          busy={save.isPending}
          onClick={() => save.mutate({ reviewNumber: seen.reviewNumber, files }, { onSuccess: finish })}
        >
          Save changes
        </Button>
      </DialogActions>
    </Dialog>
  );
}
