"use client";

import { useMutation } from "@tanstack/react-query";
import { Ban, ChevronDown, ChevronUp, CircleAlert, CircleCheck, Clock } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Failure } from "@/components/failure";
import { Time } from "@/components/time";
import { formatCount, formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";

import { type Delivery, useRefresh } from "./use-webhooks";

export const STATUSES = {
  waiting: { word: "Waiting", tone: "accent", icon: Clock },
  delivered: { word: "Delivered", tone: "good", icon: CircleCheck },
  failed: { word: "Failed", tone: "bad", icon: CircleAlert },
  cancelled: { word: "Cancelled", tone: "neutral", icon: Ban },
} as const;

const moment = (date: Date): string =>
  date.toLocaleString("en-US", { dateStyle: "medium", timeStyle: "medium" });

/** Why it has not been delivered, and what comes next. */
function describeState({ status, attempts, dueAt }: Delivery): string {
  if (status === "cancelled") return "Its webhook was turned off while it waited.";
  const problem = attempts.at(-1)?.problem ?? "";
  return problem && dueAt && dueAt > new Date()
    ? `${problem} The next attempt is on ${moment(dueAt)}.`
    : problem;
}

function Details({ delivery: { id, type, attempts, body } }: { delivery: Delivery }): ReactNode {
  return (
    <div className="wrap-anywhere space-y-2 rounded-md border bg-bg-subtle px-3 py-2 text-sm">
      <p className="font-mono text-text-3">
        {type} · {id}
      </p>
      {attempts.length > 0 && (
        <ol aria-label="Attempts" className="space-y-0.5">
          {attempts.map(({ at, status, problem, durationMs }) => (
            <li key={at}>
              <span className="text-text-3 tabular-nums">
                {moment(new Date(at))} · {formatNumber(durationMs)} ms ·{" "}
              </span>
              {problem ?? `The receiver answered ${status}.`}
            </li>
          ))}
        </ol>
      )}
      <pre className="whitespace-pre-wrap border-t pt-2 font-mono">{body}</pre>
    </div>
  );
}

export function DeliveryRow({ delivery }: { delivery: Delivery }): ReactNode {
  const { id, title, status, webhookName, attempts, createdAt } = delivery;
  const again = useMutation(useTRPC().webhooks.sendAgain.mutationOptions({ onSuccess: useRefresh() }));
  const [open, setOpen] = useState(false);
  const { word, tone, icon } = STATUSES[status];
  const state = describeState(delivery);
  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="wrap-anywhere min-w-0 grow basis-72">
          <div className="flex flex-wrap items-center gap-x-2">
            <span className="font-medium">{title}</span>
            <Badge tone={tone} icon={icon}>
              {word}
            </Badge>
          </div>
          <p className="mt-0.5 text-sm text-text-3">
            To {webhookName} · <Time date={createdAt} /> · {formatCount(attempts.length, "attempt")}
          </p>
          {state && <p className="mt-0.5 text-sm text-text-2">{state}</p>}
        </div>
        <div className="flex gap-2">
          <Button size="sm" busy={again.isPending} onClick={() => again.mutate({ deliveryId: id })}>
            {status === "waiting" ? "Send now" : "Send again"}
          </Button>
          <Button
            size="sm"
            variant="ghost"
            icon={open ? ChevronUp : ChevronDown}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            Details
          </Button>
        </div>
      </div>
      <Failure error={again.error} />
      {open && <Details delivery={delivery} />}
    </li>
  );
}
