import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card, CardBody, CardHeader } from "@/components/card";
import { Notice } from "@/components/notice";

import type { Batch } from "./types";

type Changes = NonNullable<Batch["changes"]>;

function Fall({
  kind,
  label,
  detail,
  sinceBatch,
  runNumber,
  baselineRunNumber,
}: Changes["worse"][number]): ReactNode {
  const action =
    kind === "task" ? (
      <ButtonLink
        size="sm"
        href={`/runs/compare?runs=${baselineRunNumber},${runNumber}&baseline=${baselineRunNumber}`}
      >
        Compare
      </ButtonLink>
    ) : (
      <ButtonLink size="sm" href={`/runs/${runNumber}`}>
        Open run {runNumber}
      </ButtonLink>
    );
  return (
    <Notice tone="warn" flush title={`${label} is worse than in batch ${sinceBatch}.`} action={action}>
      {detail}
    </Notice>
  );
}

export function ChangesCard({ compared, worse }: Changes): ReactNode {
  return (
    <Card role="region" aria-label="What got worse">
      <CardHeader title="What got worse" note={compared > 0 && `${counted(compared, "part")} compared`} />
      {worse.map((fall) => (
        <Fall key={fall.label + fall.detail} {...fall} />
      ))}
      {worse.length === 0 && (
        <CardBody className="text-text-3">
          {compared > 0
            ? "Nothing fell by more than luck explains. A small fall on a few cases can go unnoticed."
            : "There is nothing to compare with. No earlier batch measured these parts on the same model, with the same judge."}
        </CardBody>
      )}
    </Card>
  );
}
