import type { Check } from "@whetstone/core";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Field, Input, Select } from "@/components/field";

import { CheckFields } from "./check-fields";
import { asKind, CHECK_KINDS, isWorkCheck } from "./check-kinds";
import { NumberInput } from "./number-input";
import { SubjectFields } from "./subject-fields";
import { WorkCheckFields } from "./work-check-fields";

type ChecksEditorProps = {
  checks: Check[];
  threshold: number | undefined;
  labels: string[];
  onChange(checks: Check[]): void;
  onThreshold(threshold: number | undefined): void;
};

export function ChecksEditor({
  checks,
  threshold,
  labels,
  onChange,
  onThreshold,
}: ChecksEditorProps): ReactNode {
  return (
    <div className="space-y-3">
      {checks.map((check, index) => {
        const name = `check ${index + 1}`;
        const replace = (next: Check): void => onChange(checks.with(index, next));
        return (
          <fieldset
            // biome-ignore lint/suspicious/noArrayIndexKey: a check changes as it is typed, and its boxes must stay.
            key={index}
            aria-label={`Check ${index + 1}`}
            className="min-w-0 space-y-3 rounded-md border p-3"
          >
            <div className="flex flex-wrap items-center gap-2">
              <Select
                aria-label={`Kind of ${name}`}
                className="w-56"
                value={check.grader}
                onChange={({ target }) => replace(asKind(check, target.value as Check["grader"]))}
              >
                {Object.entries(CHECK_KINDS).map(([grader, kind]) => (
                  <option key={grader} value={grader}>
                    {kind.name}
                  </option>
                ))}
              </Select>
              <Input
                aria-label={`Name of ${name}`}
                className="w-auto! grow basis-32 max-sm:order-last max-sm:basis-full"
                placeholder="Name in results (optional)"
                value={check.name ?? ""}
                onChange={({ target }) => replace({ ...check, name: target.value || undefined })}
              />
              <div className="ml-auto flex items-center gap-2 text-sm text-text-2">
                Weight
                <NumberInput
                  aria-label={`Weight of ${name}`}
                  className="w-20! text-text"
                  placeholder="1"
                  value={check.weight}
                  onChange={(weight) => replace({ ...check, weight })}
                />
              </div>
              <Button
                variant="ghost"
                size="icon"
                icon={Trash2}
                busy={false}
                aria-label={`Remove ${name}`}
                onClick={() => onChange(checks.toSpliced(index, 1))}
              />
            </div>
            {isWorkCheck(check) ? (
              <WorkCheckFields check={check} onChange={replace} />
            ) : (
              <>
                <CheckFields check={check} labels={labels} onChange={replace} />
                <SubjectFields check={check} onChange={replace} />
              </>
            )}
          </fieldset>
        );
      })}
      <Button size="sm" icon={Plus} onClick={() => onChange([...checks, CHECK_KINDS.judge.blank])}>
        Add a check
      </Button>
      <Field
        label="Threshold"
        hint="Optional, from 0 to 1. The case scores 1 when the weighted mean of its checks reaches it, and otherwise 0."
      >
        <NumberInput className="w-28!" max={1} value={threshold} onChange={onThreshold} />
      </Field>
    </div>
  );
}
