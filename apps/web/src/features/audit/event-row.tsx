"use client";

import { ChevronDown, ChevronUp } from "lucide-react";
import { Fragment, type ReactNode, useId, useState } from "react";

import { Button } from "@/components/button";
import { Link } from "@/components/link";
import type { Outputs } from "@/lib/trpc";

type AuditEvent = Outputs["audit"]["list"]["items"][number];

function pathOf({ kind, id, number }: AuditEvent["target"]): string | undefined {
  const paths: Record<string, string> = {
    run: `/runs/${number}`,
    batch: `/library/batches/${number}`,
    review: `/reviews/${number}`,
    skill: `/skills/${id}`,
    dataset: `/datasets/${id}`,
    connection: "/settings/connections",
    webhook: "/settings/webhooks",
    key: "/settings/api-keys",
    member: "/settings/members",
    password: "/settings/members",
  };
  return paths[kind];
}

function Target({ target }: Pick<AuditEvent, "target">): ReactNode {
  const href = target.exists && pathOf(target);
  if (!href) return <span className="font-medium text-text">{target.label}</span>;
  return (
    <Link href={href} className="link underline">
      {target.label}
    </Link>
  );
}

function Details({ event: { id, action, target, details } }: { event: AuditEvent }): ReactNode {
  const facts = [
    ["event", id],
    ["action", action],
    ["targetId", target.id],
    ...Object.entries(details),
  ] as const;
  return (
    <dl className="mt-2 grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-0.5 rounded-md border bg-bg-subtle px-3 py-2 font-mono text-sm">
      {facts.map(([name, value]) => (
        <Fragment key={`${name}:${value}`}>
          <dt className="text-text-3">{name}</dt>
          <dd className="wrap-anywhere whitespace-pre-wrap">
            {typeof value === "string" ? value : JSON.stringify(value)}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function EventRow({ event }: { event: AuditEvent }): ReactNode {
  const { time, actor, sentence, target } = event;
  const [open, setOpen] = useState(false);
  const sentenceId = useId();
  const iso = time.toISOString();
  return (
    <li className="px-4 py-1.5">
      <div className="flex items-start justify-between gap-3">
        <div className="flex min-w-0 gap-x-4 py-1 max-sm:flex-col sm:items-baseline">
          <time
            dateTime={iso}
            title={time.toLocaleString()}
            className="shrink-0 text-sm text-text-3 tabular-nums"
          >
            {iso.slice(0, 19).replace("T", " ")}
          </time>
          <p id={sentenceId} className="wrap-anywhere text-text-2">
            <span className="font-medium text-text">{actor.name}</span> {sentence.before}
            {sentence.named && <Target target={target} />}
            {sentence.after}
          </p>
        </div>
        <Button
          variant="ghost"
          size="icon"
          icon={open ? ChevronUp : ChevronDown}
          aria-label="Details"
          aria-describedby={sentenceId}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      </div>
      {open && <Details event={event} />}
    </li>
  );
}
