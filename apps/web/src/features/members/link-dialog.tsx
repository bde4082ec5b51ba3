"use client";

import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { CopyField } from "@/components/copy-field";
import { Dialog, DialogActions } from "@/components/dialog";
import { Notice } from "@/components/notice";
import type { Outputs } from "@/lib/trpc";

import { formatExpiry } from "./expiry";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

type LinkDialogProps = {
  title: string;
  label: string;
  made: Outputs["members"]["resetLink"];
  onClose(): void;
};

/** Shows a link that the server cannot show again. */
export function LinkDialog({ title, label, made, onClose }: LinkDialogProps): ReactNode {
  const url = new URL(made.link, location.origin);
  return (
    <Dialog
      title={title}
      description="No mail is sent. Copy it now, since it is not shown again."
      onClose={onClose}
    >
      <CopyField
        label={label}
        value={url.href}
        hint={`It works once, until ${formatExpiry(made.expiresAt)}.`}
      />
      {LOOPBACK.test(url.hostname) && (
        <Notice className="mt-4" title="This address only works on this machine.">
          For other machines, start the server with WHETSTONE_URL or WHETSTONE_HOST.
        </Notice>
      )}
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}
