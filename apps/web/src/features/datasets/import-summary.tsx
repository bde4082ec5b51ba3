import type { GraderName } from "@whetstone/core";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { CardBody } from "@/components/card";
import { Field, Select } from "@/components/field";
import { Notice } from "@/components/notice";
import { SplitBar } from "@/components/split-bar";
import { formatCount, formatNumber } from "@/lib/format";

import { GRADERS } from "./graders";
import type { ImportPreview } from "./types";

function Count({ label, value, total }: { label: string; value: string; total?: boolean }): ReactNode {
  return (
    <div className={clsx("flex justify-between gap-4", total && "border-t pt-2 font-medium")}>
      <dt className={clsx(!total && "text-text-2")}>{label}</dt>
      <dd className="tabular-nums">{value}</dd>
    </div>
  );
}

export function ImportCounts({ preview }: { preview: ImportPreview }): ReactNode {
  const { rowCount, badRowCount, caseCount, runnableCount, labelCount, split, splitProblem } = preview;
  const leftOut = caseCount - runnableCount;
  const cases = leftOut > 0 ? "Cases to run" : "Cases";
  return (
    <div className="space-y-3">
      <dl className="space-y-1.5">
        <Count label="Rows in file" value={formatNumber(rowCount)} />
        {badRowCount > 0 && <Count label="Bad rows" value={`−${formatNumber(badRowCount)}`} />}
        {leftOut > 0 && <Count label="Kept, but left out of runs" value={`−${formatNumber(leftOut)}`} />}
        <Count
          total
          label={labelCount > 0 ? `${cases}, across ${formatCount(labelCount, "label")}` : cases}
          value={formatNumber(runnableCount)}
        />
        <Count label="Distinct questions" value={formatNumber(preview.questionCount)} />
        {preview.fileCount > 0 && <Count label="Attached files" value={formatNumber(preview.fileCount)} />}
        {preview.judgedCount > 0 && (
          <Count label="Need a judge model" value={formatNumber(preview.judgedCount)} />
        )}
        {preview.kind === "trigger" && (
          <>
            <Count label="Should trigger" value={formatNumber(preview.shouldTriggerCount)} />
            <Count label="Should not trigger" value={formatNumber(caseCount - preview.shouldTriggerCount)} />
          </>
        )}
      </dl>
      {split && <SplitBar {...split} />}
      {caseCount > 0 && splitProblem && <Notice tone="warn">{splitProblem}</Notice>}
    </div>
  );
}

type GraderChoiceProps = {
  preview: ImportPreview;
  chosen: GraderName | undefined;
  onChange(grader: GraderName): void;
};

export function GraderChoice({ preview, chosen, onChange }: GraderChoiceProps): ReactNode {
  const grader = chosen ?? preview.grader;
  if (grader === null) return null;
  return (
    <CardBody>
      <Field label="Grader for expected answers" hint={GRADERS[grader].rule}>
        <Select value={grader} onChange={(event) => onChange(event.target.value as GraderName)}>
          {Object.entries(GRADERS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      {preview.labelCount > 0 && (
        <details className="mt-3 text-sm">
          <summary className="w-fit rounded-xs text-text-2">
            {formatCount(preview.labelCount, "label")}
          </summary>
          <ul className="wrap-anywhere mt-1.5 space-y-0.5 font-mono text-text-2">
            {preview.labels.map((label) => (
              <li key={label}>{label}</li>
            ))}
            {preview.labels.length < preview.labelCount && <li>…</li>}
          </ul>
        </details>
      )}
    </CardBody>
  );
}
