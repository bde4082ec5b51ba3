import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { Time } from "@/components/time";

import type { Review } from "./types";

const SAID = { approve: "approved it", requestChanges: "requested changes", reject: "rejected it" };

export function ActivityCard({ review: { happenings } }: { review: Review }): ReactNode {
  if (happenings.length === 0) return null;
  return (
    <Card role="region" aria-label="Activity">
      <CardHeader title="Activity" />
      <ol className="space-y-3 p-4">
        {happenings.map((happening) => (
          <li key={happening.id} className="wrap-anywhere">
            <span className="font-medium">{happening.userName}</span>{" "}
            {happening.kind === "change" ? happening.change : SAID[happening.kind]}{" "}
            <span className="text-sm text-text-3">
              <Time date={happening.createdAt} />
            </span>
            {happening.kind !== "change" && (
              <>
                {" "}
                {happening.selfApproved && <Badge>Self-approved</Badge>}{" "}
                {happening.voided && <Badge>No longer counts</Badge>}
                <p className="whitespace-pre-wrap text-text-2">{happening.note}</p>
              </>
            )}
            {happening.kind === "approve" && (
              <p className="text-sm text-text-3">
                Content hash <code title={happening.contentHash}>{happening.contentHash.slice(0, 12)}</code>
                {happening.runs.map((number) => (
                  <span key={number}>
                    {" · "}
                    <Link href={`/runs/${number}`} className="link">
                      Run {number}
                    </Link>
                  </span>
                ))}
              </p>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
