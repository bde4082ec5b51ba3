import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { RunBadge } from "@/features/runs/run-badge";
import { RunProgress } from "@/features/runs/run-progress";
import { describeStep, nameSubject } from "@/features/runs/status";
import type { RunHeading } from "@/features/runs/types";

export function ActiveRuns({
  items,
  nextCursor,
}: {
  items: RunHeading[];
  nextCursor: number | null;
}): ReactNode {
  const more = nextCursor !== null && (
    <Link href="/runs?status=active" className="link text-sm">
      All active runs
    </Link>
  );
  return (
    <Card>
      <CardHeader title="Active runs" actions={more} />
      <ul aria-label="Active runs" className="divide-y">
        {items.map((run) => (
          <li
            key={run.number}
            className="grid grid-cols-1 items-center gap-x-10 gap-y-2 px-4 py-3 sm:grid-cols-2"
          >
            <div>
              <Link href={`/runs/${run.number}`} className="link mr-1 font-medium">
                Run {run.number}
              </Link>{" "}
              <RunBadge run={run} />
              <p className="mt-0.5 truncate text-sm text-text-3">
                {nameSubject(run)} · {run.dataset.name} v{run.dataset.version}
              </p>
            </div>
            <div>
              <p className="mb-1.5 text-sm text-text-2">{describeStep(run)}</p>
              <RunProgress run={run} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
