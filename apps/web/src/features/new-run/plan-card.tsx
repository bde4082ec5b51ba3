import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card, CardBody, CardHeader } from "@/components/card";
import { Notice } from "@/components/notice";
import { Skeleton } from "@/components/skeleton";
import { PlanDetails } from "@/features/runs/plan-details";
import { errorMessage } from "@/lib/errors";

import type { PlanState } from "./use-plan";

function Plan({ plan, error, updating, retry }: PlanState): ReactNode {
  if (plan) return <PlanDetails plan={plan} config={plan} />;
  if (error) {
    const again = retry && (
      <Button size="sm" onClick={retry}>
        Try again
      </Button>
    );
    return (
      <Notice tone="bad" flush title="This run cannot start." action={again}>
        {errorMessage(error)}
      </Notice>
    );
  }
  if (updating) return <Skeleton />;
  return (
    <CardBody className="text-text-3">
      Choose a dataset to see how its cases are divided, and how much the run can cost.
    </CardBody>
  );
}

/** The children are the controls that start the run. */
export function PlanCard({ state, children }: { state: PlanState; children: ReactNode }): ReactNode {
  return (
    <Card role="region" aria-label="Plan" aria-busy={state.updating}>
      <CardHeader
        title="Plan"
        actions={state.updating && <span className="text-sm text-text-3">Updating…</span>}
      />
      <Plan {...state} />
      <CardBody className="space-y-3 bg-bg-subtle">{children}</CardBody>
    </Card>
  );
}
