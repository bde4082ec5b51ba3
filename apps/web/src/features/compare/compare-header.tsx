import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { PageHeader } from "@/components/page-header";

import { pairsOf } from "./pairs";
import type { View } from "./types";
import { describeClaim } from "./wording";

export function CompareHeader({ numbers, view }: { numbers: number[]; view?: View }): ReactNode {
  const [first, ...rest] = view ? pairsOf(view).map(describeClaim) : [];
  const headline = first && (
    <p role="status" className="text-text-2">
      <strong className="font-medium text-text">{first}</strong> {rest.join(" ")}
    </p>
  );
  const actions = (
    <ButtonLink href={numbers.length > 0 ? `/runs?runs=${numbers.join(",")}` : "/runs"}>
      Change runs
    </ButtonLink>
  );
  return (
    <PageHeader
      title="Compare runs"
      breadcrumbs={[{ label: "Runs", href: "/runs" }]}
      description={headline}
      actions={actions}
    />
  );
}
