import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card, CardBody, CardHeader } from "@/components/card";
import { FileWarnings } from "@/components/file-warnings";
import { Notice } from "@/components/notice";
import { Skeleton } from "@/components/skeleton";
import { errorMessage } from "@/lib/errors";

import type { DraftPreview } from "./types";

function Fact({ label, value }: { label: string; value: string | null }): ReactNode {
  return (
    <div>
      <dt className="font-medium text-sm text-text-3">{label}</dt>
      <dd className="wrap-anywhere line-clamp-8">{value || <span className="text-text-3">None</span>}</dd>
    </div>
  );
}

type DraftSummaryProps = {
  preview: UseQueryResult<DraftPreview>;
  text: string;
  onChange(text: string): void;
};

export function DraftSummary({ preview: { data, error }, text, onChange }: DraftSummaryProps): ReactNode {
  return (
    <Card>
      <CardHeader title="What Whetstone found" note="Warnings never block saving" />
      {!data && !error && <Skeleton />}
      {data && (
        <CardBody>
          <dl className="space-y-3">
            <Fact label="Name" value={data.name} />
            <Fact label="Description" value={data.description} />
          </dl>
        </CardBody>
      )}
      <div aria-live="polite" className="divide-y">
        {error && (
          <Notice tone="warn" flush>
            {errorMessage(error)}
          </Notice>
        )}
        {data && (
          <FileWarnings
            warnings={data.warnings}
            action={({ quotedText }) =>
              quotedText && (
                // A fix made for an earlier text would undo what was typed since.
                <Button size="sm" disabled={data.text !== text} onClick={() => onChange(quotedText)}>
                  Quote the description
                </Button>
              )
            }
          />
        )}
        {data?.warnings.length === 0 && (
          <Notice tone="good" flush>
            No warnings.
          </Notice>
        )}
      </div>
    </Card>
  );
}
