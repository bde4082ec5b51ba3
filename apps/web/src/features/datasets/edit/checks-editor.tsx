import type { Check } from "@whetstone/core";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Select } from "@/components/field";

import { CheckFields } from "./check-fields";
import { CHECK_KINDS } from "./check-kinds";

type ChecksEditorProps = { checks: Check[]; labels: string[]; onChange(checks: Check[]): void };

export function ChecksEditor({ checks, labels, onChange }: ChecksEditorProps): ReactNode {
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
            <div className="flex items-center justify-between gap-2">
              <Select
                aria-label={`Kind of ${name}`}
                className="w-56"
                value={check.grader}
                onChange={({ target }) => replace(CHECK_KINDS[target.value as Check["grader"]].blank)}
              >
                {Object.entries(CHECK_KINDS).map(([grader, kind]) => (
                  <option key={grader} value={grader}>
                    {kind.name}
                  </option>
                ))}
              </Select>
              <Button
                variant="ghost"
                size="icon"
                icon={Trash2}
                aria-label={`Remove ${name}`}
                onClick={() => onChange(checks.toSpliced(index, 1))}
              />
            </div>
            <CheckFields check={check} labels={labels} onChange={replace} />
          </fieldset>
        );
      })}
      <Button size="sm" icon={Plus} onClick={() => onChange([...checks, CHECK_KINDS.judge.blank])}>
        Add a check
      </Button>
    </div>
  );
}
