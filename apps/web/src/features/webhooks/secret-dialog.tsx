import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { CopyField } from "@/components/copy-field";
import { Dialog, DialogActions } from "@/components/dialog";

export function SecretDialog({ secret, onClose }: { secret: string; onClose(): void }): ReactNode {
  return (
    <Dialog title="Copy the signing secret" description="It will not be shown again." onClose={onClose}>
      <CopyField
        label="Signing secret"
        value={secret}
        hint="Your receiver checks each request with it, using any library for Standard Webhooks."
      />
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}
