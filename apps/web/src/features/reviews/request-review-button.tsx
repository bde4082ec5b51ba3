"use client";

import { useMutation } from "@tanstack/react-query";
import { GitPullRequest } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Field, Input, Textarea } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { useWorkspaceRouter } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { useRefresh } from "./use-reviews";

/** What to review: a version, or a run's candidate. The default is the run's best candidate. */
type Subject = { skillVersionId: string } | { runNumber: number; candidate?: number | undefined };

function RequestDialog({ subject, onClose }: { subject: Subject; onClose(): void }): ReactNode {
  const router = useWorkspaceRouter();
  const request = useMutation(
    useTRPC().reviews.request.mutationOptions({
      ...useRefresh(),
      onSuccess: ({ reviewNumber }) => router.push(`/reviews/${reviewNumber}`),
    }),
  );
  return (
    <FormDialog
      title="Request a review"
      description="A reviewer reads the changes and the checks. Nothing goes live until they approve."
      submitLabel="Send request"
      change={{ isPending: request.isPending || request.isSuccess, error: request.error }}
      onSubmit={({ title, note }) => request.mutate({ ...subject, title, note })}
      onClose={onClose}
    >
      <Field label="Title" hint="Optional. What the change does, in a few words.">
        <Input name="title" maxLength={200} />
      </Field>
      <Field label="Note for the reviewer" hint="Optional.">
        <Textarea name="note" />
      </Field>
    </FormDialog>
  );
}

type Look = Pick<ComponentProps<typeof Button>, "variant" | "size" | "children">;

export function RequestReviewButton({ variant, size, children, ...subject }: Subject & Look): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useCan("reviews:write")) return null;
  return (
    <>
      <Button variant={variant} size={size} icon={GitPullRequest} onClick={() => setOpen(true)}>
        {children ?? "Request review"}
      </Button>
      {open && <RequestDialog subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}
