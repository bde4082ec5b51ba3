"use client";

import type { ReactNode } from "react";

import { usePagePath } from "@/lib/navigation";

import { Button } from "./button";
import { Dialog, DialogActions } from "./dialog";
import { Failure } from "./failure";
import { useKeptFields } from "./use-kept-fields";

type FormDialogProps = {
  title: string;
  description?: ReactNode;
  submitLabel: string;
  danger?: boolean;
  disabled?: boolean;
  /** The mutation that `onSubmit` starts. */
  change: { isPending: boolean; error: { message: string } | null };
  onSubmit(fields: Record<string, string>): void;
  onClose(): void;
  children?: ReactNode;
};

/** A dialog whose form submits one mutation. What is typed is kept until the form is saved or cancelled. */
export function FormDialog({
  submitLabel,
  danger,
  disabled,
  change,
  onSubmit,
  onClose,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const { forget, ...kept } = useKeptFields(`${usePagePath()} ${dialog.title}`, change.isPending);
  function cancel(): void {
    forget();
    onClose();
  }
  return (
    <Dialog {...dialog} onClose={cancel}>
      <form
        {...kept}
        onSubmit={(event) => {
          event.preventDefault();
          const fields = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value)]);
          onSubmit(Object.fromEntries(fields));
        }}
      >
        <div className="space-y-4">
          {children}
          <Failure error={change.error} />
        </div>
        <DialogActions>
          <Button onClick={cancel}>Cancel</Button>
          <Button
            type="submit"
            variant={danger ? "danger" : "primary"}
            disabled={disabled}
            busy={change.isPending}
          >
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
