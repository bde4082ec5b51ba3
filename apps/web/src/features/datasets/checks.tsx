import type { Check } from "@whetstone/core";
import { Lock, TriangleAlert, Zap, ZapOff } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

import { LongText } from "./long-text";

const VERBS = { label: "Label", exact: "Exactly", number: "Number" };

function demandsOf(check: Check): [verb: string, values: string[]][] {
  const anyOf = check.oneOf.length > 1 ? ", one of" : "";
  if (check.grader !== "terms") return [[VERBS[check.grader] + anyOf, check.oneOf]];
  return [
    ["Requires", check.required],
    ["Contains", check.expected],
    [`Contains${anyOf}`, check.oneOf],
    ["Forbids", check.forbidden],
  ];
}

type ChecksProps = { checks?: Check[]; unsupported?: string | null; shouldTrigger?: boolean | null };

/** Each value has a box of its own, so that a phrase with a comma is seen to be one value. */
export function Checks({ checks = [], unsupported, shouldTrigger }: ChecksProps): ReactNode {
  if (typeof shouldTrigger === "boolean") {
    return (
      <Badge icon={shouldTrigger ? Zap : ZapOff}>
        {shouldTrigger ? "Should trigger" : "Should not trigger"}
      </Badge>
    );
  }
  if (unsupported || checks.length === 0) {
    return (
      <div className="text-sm text-text-3">
        <Badge tone="warn" icon={TriangleAlert}>
          Left out of runs
        </Badge>{" "}
        {unsupported ?? "It has no check."}
      </div>
    );
  }
  const demands = checks.flatMap(demandsOf).filter(([, values]) => values.length > 0);
  return demands.map(([verb, values]) => (
    <div key={JSON.stringify([verb, values])} className="flex flex-wrap items-baseline gap-1 py-px text-sm">
      <span className="mr-0.5 text-text-3">{verb}</span>{" "}
      {[...new Set(values)].map((value) => (
        <code key={value} className="rounded-sm bg-bg-muted px-1">
          <LongText text={value} />
        </code>
      ))}
    </div>
  ));
}

export function SealedBadge(): ReactNode {
  return <Badge icon={Lock}>Sealed</Badge>;
}
