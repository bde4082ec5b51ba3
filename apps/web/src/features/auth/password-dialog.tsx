"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Dialog, DialogActions } from "@/components/dialog";
import { Field, Input } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { useViewer } from "@/lib/viewer";

import { NewPasswordField } from "./account-fields";
import { postAuth } from "./post-auth";

export function PasswordDialog({ minLength, onClose }: { minLength: number; onClose(): void }): ReactNode {
  const { email } = useViewer();
  const change = useMutation({
    mutationFn: (fields: object) => postAuth("password/change", fields),
    gcTime: 0,
  });

  if (change.isSuccess) {
    return (
      <Dialog
        title="Password changed"
        description="You are signed out everywhere but here."
        onClose={onClose}
      >
        <DialogActions>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Change your password"
      description="This signs you out everywhere else."
      submitLabel="Change password"
      change={change}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <Field label="Current password">
        <Input name="currentPassword" type="password" autoComplete="current-password" required />
      </Field>
      <NewPasswordField label="New password" minLength={minLength} />
    </FormDialog>
  );
}
