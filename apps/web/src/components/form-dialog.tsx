"use client";

import type { ReactNode } from "react";

import { Button } from "./button";
import { Dialog, DialogActions } from "./dialog";
import { Failure } from "./failure";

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

/** A dialog that makes one change from its named fields, and keeps them when the change is refused. */
export function FormDialog({
  submitLabel,
  danger,
  disabled,
  change,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <form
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
          <Button onClick={dialog.onClose}>Cancel</Button>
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
