"use client";

import { useMutation } from "@tanstack/react-query";
import { EVENT_TYPES } from "@whetstone/server/webhook-events";
import { Ellipsis, KeyRound, Power, PowerOff, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { Menu, MenuItem } from "@/components/menu";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";
import { setUrlState } from "@/lib/use-url-state";

import { DeleteDialog, RotateDialog } from "./confirm-dialogs";
import { useRefresh, type Webhook } from "./use-webhooks";
import { FORMATS, WebhookDialog } from "./webhook-dialog";

export function WebhookRow({ webhook }: { webhook: Webhook }): ReactNode {
  const { id: webhookId, name, format, host, events, enabled, problem } = webhook;
  const { webhooks } = useTRPC();
  const onSuccess = useRefresh();
  const test = useMutation(webhooks.test.mutationOptions({ onSuccess }));
  const turn = useMutation(webhooks.setEnabled.mutationOptions({ onSuccess }));
  const [dialog, setDialog] = useState<"edit" | "rotate" | "delete" | null>(null);
  const close = (): void => setDialog(null);

  function sendTest(): void {
    // The result shows at the top of the deliveries, so no filter may hide it.
    setUrlState({ webhook: null, status: null, after: null });
    test.mutate({ webhookId });
  }

  return (
    <li className="space-y-3 px-4 py-3.5">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 grow basis-72">
          <div className="flex flex-wrap items-center gap-x-2">
            <h2 className="wrap-anywhere font-semibold text-md">{name}</h2>
            <Badge>{FORMATS[format].label}</Badge>
            {!enabled && <Badge icon={PowerOff}>Off</Badge>}
          </div>
          <p className="wrap-anywhere mt-1 text-sm text-text-3">
            {host ?? "Its address cannot be decrypted. Edit it, and type the address again."} ·{" "}
            {events.length} of {EVENT_TYPES.length} events
          </p>
        </div>
        <div className="flex gap-2">
          <Button size="sm" aria-label={`Test ${name}`} busy={test.isPending} onClick={sendTest}>
            Test
          </Button>
          <Button size="sm" aria-label={`Edit ${name}`} onClick={() => setDialog("edit")}>
            Edit
          </Button>
          <Menu
            align="end"
            trigger={<Button size="icon" variant="ghost" icon={Ellipsis} aria-label={`More for ${name}`} />}
          >
            <MenuItem
              icon={enabled ? PowerOff : Power}
              onSelect={() => turn.mutate({ webhookId, enabled: !enabled })}
            >
              {enabled ? "Turn off" : "Turn on"}
            </MenuItem>
            {format === "standard" && (
              <MenuItem icon={KeyRound} onSelect={() => setDialog("rotate")}>
                Rotate secret
              </MenuItem>
            )}
            <MenuItem danger icon={Trash2} onSelect={() => setDialog("delete")}>
              Delete
            </MenuItem>
          </Menu>
        </div>
      </div>
      {problem && (
        <Notice tone="warn" title="Its last attempt failed.">
          {problem}
        </Notice>
      )}
      <Failure error={test.error ?? turn.error} />
      {dialog === "edit" && <WebhookDialog saved={webhook} onClose={close} />}
      {dialog === "rotate" && <RotateDialog webhook={webhook} onClose={close} />}
      {dialog === "delete" && <DeleteDialog webhook={webhook} onClose={close} />}
    </li>
  );
}
