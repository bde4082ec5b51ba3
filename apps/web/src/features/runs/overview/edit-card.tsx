import type { Edit, Screening } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { InlineDiff } from "@/components/diff-view";
import { Notice } from "@/components/notice";

import { DOCUMENT_NAMES } from "../run/candidates";

type EditCardProps = {
  title: string;
  edit: Edit;
  line?: number;
  screening?: Screening;
  whySkipped?: string;
  children?: ReactNode;
};

export function EditCard({ title, edit, line, screening, whySkipped, children }: EditCardProps): ReactNode {
  const { op, target, file, find, text, reason } = edit;
  return (
    <Card>
      <div className="space-y-2 px-4 py-3">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <h3 className="font-medium">{title}</h3>
          <span className="wrap-anywhere text-sm text-text-3">
            {file === undefined ? DOCUMENT_NAMES[target] : <code>{file}</code>}
            {line !== undefined &&
              target !== "description" &&
              `, line ${line}${target === "skill" && file === undefined ? " of its body" : ""}`}
          </span>
        </div>
        <div>
          {op === "add" && find.trim() !== "" && (
            <code className="wrap-anywhere line-clamp-3 whitespace-break-spaces text-sm/5 text-text-3">
              {find}
            </code>
          )}
          <InlineDiff before={op === "add" ? "" : find} after={op === "delete" ? "" : text} />
        </div>
        {reason && (
          <p className="wrap-anywhere text-sm text-text-2">
            <span className="mr-1 text-text-3">Reason</span> {reason}
          </p>
        )}
        {screening && (
          <p className="text-sm text-text-2">
            <span className="mr-1 text-text-3">Quick test</span>{" "}
            {screening.together ? "With the edits that it needs" : "Alone"}, it improved {screening.improved}{" "}
            of {counted(screening.tried, "failing case")}.
          </p>
        )}
      </div>
      {whySkipped && (
        <Notice flush title="Not applied.">
          {whySkipped}
        </Notice>
      )}
      {children}
    </Card>
  );
}
