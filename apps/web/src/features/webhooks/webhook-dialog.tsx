"use client";

import { useMutation } from "@tanstack/react-query";
import { EVENT_TYPES, type EventType } from "@whetstone/server/webhook-events";
import { type ReactNode, useState } from "react";

import { Field, Input } from "@/components/field";
import { FormDialog } from "@/components/form-dialog";
import { RadioCard } from "@/components/radio-card";
import { seenAfter } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

import { EventFields } from "./event-fields";
import { SecretDialog } from "./secret-dialog";
import { useRefresh, type Webhook } from "./use-webhooks";

export const FORMATS = {
  slack: {
    label: "Slack",
    description: "A message in a channel, with a link to the page.",
    hint: "The address of one of Slack's incoming webhooks.",
    placeholder: "https://hooks.slack.com/services/…",
  },
  standard: {
    label: "Signed JSON",
    description: "For your own service, as Standard Webhooks.",
    hint: "It gets a POST for each event, and must answer within 15 seconds.",
    placeholder: "https://example.com/whetstone",
  },
};

/** These start unticked. A first push of a repository adds all its skills at once, and whoever cancels a run knows it. */
const NOISY: EventType[] = ["skill.added", "run.cancelled"];

/** Edits `saved`, or adds a webhook. */
export function WebhookDialog({ saved, onClose }: { saved?: Webhook; onClose(): void }): ReactNode {
  const { webhooks } = useTRPC();
  const refresh = useRefresh();
  const [opened] = useState(saved?.stamp ?? "");
  const [format, setFormat] = useState(saved?.format ?? "slack");
  const [events, setEvents] = useState(saved?.events ?? EVENT_TYPES.filter((type) => !NOISY.includes(type)));

  // The cache would otherwise hold the address and the secret for minutes after the dialog has closed.
  const create = useMutation(
    webhooks.create.mutationOptions({
      gcTime: 0,
      onSuccess: ({ secret }) => refresh().then(() => secret ?? onClose()),
    }),
  );
  const update = useMutation(
    webhooks.update.mutationOptions({ gcTime: 0, onSuccess: () => refresh().then(onClose) }),
  );

  function submit({ name = "", url = "" }: Record<string, string>): void {
    if (saved)
      update.mutate({ webhookId: saved.id, name, url, events, seen: seenAfter(update.error, opened) });
    else create.mutate({ name, url, format, events });
  }

  if (create.data?.secret) return <SecretDialog secret={create.data.secret} onClose={onClose} />;
  const { hint, placeholder } = FORMATS[format];
  return (
    <FormDialog
      title={saved ? `Edit ${saved.name}` : "Add webhook"}
      submitLabel="Save"
      change={saved ? update : create}
      onSubmit={submit}
      onClose={onClose}
    >
      {!saved && (
        <fieldset className="grid gap-2 sm:grid-cols-2">
          <legend className="mb-1 font-medium text-sm text-text-2">Format</legend>
          {(["slack", "standard"] as const).map((option) => (
            <RadioCard
              key={option}
              name="format"
              label={FORMATS[option].label}
              description={FORMATS[option].description}
              checked={format === option}
              onChange={() => setFormat(option)}
            />
          ))}
        </fieldset>
      )}
      <Field label="Name" hint="Say where it leads, such as #skill-reviews. The audit log shows this name.">
        <Input name="name" required maxLength={200} autoComplete="off" defaultValue={saved?.name} />
      </Field>
      <Field
        label="Address"
        hint={saved?.host ? `Leave it empty to keep the saved one, at ${saved.host}.` : hint}
      >
        {/* The form does not keep a field of this type in the tab's storage. */}
        <Input name="url" type="url" required={!saved?.host} autoComplete="off" placeholder={placeholder} />
      </Field>
      <EventFields chosen={events} onChange={setEvents} />
    </FormDialog>
  );
}
