import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";

import type { Episode } from "./types";
import { visible } from "./visible";

function Names({ label, names, none }: { label: string; names: string[]; none: string }): ReactNode {
  return (
    <div className="px-4 py-2.5">
      <dt className="text-sm text-text-3">{label}</dt>
      {names.length === 0 && <dd className="text-text-2">{none}</dd>}
      {names.map((name) => (
        <dd key={name} className="wrap-anywhere font-mono text-sm/5">
          {visible(name)}
        </dd>
      ))}
    </div>
  );
}

/** What the agent took from the skill, and what it missed in the sandbox. */
export function ReadingCard({ work }: { work: NonNullable<Episode["work"]> }): ReactNode {
  return (
    <Card role="region" aria-label="What it used">
      <CardHeader title="What it used" />
      <dl className="divide-y">
        <Names label="The skill's files that it read or ran" names={work.read} none="None" />
        {work.missing.length > 0 && (
          <Names label="Programs that it looked for in vain" names={work.missing} none="" />
        )}
      </dl>
    </Card>
  );
}
