import { Ban, CirclePause, Scissors } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

import type { Trial } from "../types";

const LIMITS = { turns: "Out of turns", time: "Out of time", length: "Conversation too long" };

/** Says when a reply was refused or cut off, or an agent was stopped. */
export function ReplyBadges({ trial: { refused, cutOff, work } }: { trial: Trial }): ReactNode {
  return (
    <>
      {refused && (
        <Badge tone="warn" icon={Ban}>
          Refused or empty
        </Badge>
      )}
      {work?.limit && (
        <Badge tone="warn" icon={CirclePause}>
          {LIMITS[work.limit]}
        </Badge>
      )}
      {cutOff && (
        <Badge tone="warn" icon={Scissors}>
          Cut off at the token limit
        </Badge>
      )}
    </>
  );
}

/** A trial's reply, with the part that was taken as its answer highlighted. */
export function Reply({
  trial: { answer, taken },
  className,
}: {
  trial: Trial;
  className: string;
}): ReactNode {
  if (answer === null) return null;
  if (!taken) return <code className={className}>{answer || "(empty answer)"}</code>;
  const part = answer.slice(taken.start, taken.end);
  return (
    <>
      <code className={className}>
        {answer.slice(0, taken.start)}
        <mark className="rounded-xs bg-accent-bg px-0.5 text-text ring-1 ring-accent ring-inset">{part}</mark>
        {answer.slice(taken.end)}
      </code>
      {/* A long reply may hide its highlight, and a screen reader does not announce one. */}
      <p className="line-clamp-2 text-text-3">
        Taken as the answer:{" "}
        {part === answer ? "the whole reply" : <span className="font-mono text-text">{part}</span>}
      </p>
    </>
  );
}
