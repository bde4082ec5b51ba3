import type { Tuning } from "@whetstone/core";
import { defaultsFor } from "@whetstone/core/defaults";
import { counted } from "@whetstone/core/wording";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Field, Textarea } from "@/components/field";
import {
  ADVANCED_NUMBERS,
  advancedNumbersOf,
  EFFORTS,
  hasSurface,
  PRESETS,
  SURFACES,
} from "@/features/runs/tuning";

import { Option } from "./choice";
import { type Draft, toTuning } from "./draft";
import { FIELDS, ROW } from "./form-row";
import { type DraftProps, NumberField } from "./number-field";

function summarize(draft: Draft, tuning: Tuning): string {
  if (Object.values(tuning).some(Number.isNaN)) return "A setting is not a number";
  const { maxEdits, candidates, holdout, repeats, workers, seed } = { ...defaultsFor(draft), ...tuning };
  const parts = [
    draft.method !== null && draft.preset,
    draft.method === "edits" && `${counted(maxEdits, "edit")} an epoch`,
    draft.method === "mutations" && `${counted(candidates, "candidate")} an epoch`,
    draft.method !== null && `validation share ${holdout}`,
    counted(repeats, "repeat"),
    `${counted(workers, "call")} in flight`,
    `seed ${seed}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Advanced({ draft, onChange }: DraftProps): ReactNode {
  const improving = draft.method !== null;
  const tuning = toTuning(draft);
  const defaults = defaultsFor(draft);
  const numbers = advancedNumbersOf(draft);
  const names = [...(["objective", "surface", "effort"] as const), ...numbers];
  const changed =
    names.filter((name) => (tuning[name] ?? defaults[name]) !== defaults[name]).length +
    Number(improving && draft.preset !== "auto");
  return (
    <details className="group bg-bg-subtle">
      <summary className={`${ROW} -outline-offset-2 list-none`}>
        <span className="flex items-center gap-1.5 font-semibold text-md">
          Advanced <ChevronRight className="text-text-3 group-open:rotate-90" />
        </span>
        <span className="flex justify-between gap-3 text-text-3">
          {summarize(draft, tuning)} <Badge>{changed === 0 ? "Defaults" : `${changed} changed`}</Badge>
        </span>
      </summary>
      <div className={`${ROW} pt-0`}>
        <div className={`${FIELDS} lg:col-start-2`}>
          {improving && (
            <Field label="Objective" hint="What the optimizer is asked to achieve." className="sm:col-span-2">
              <Textarea
                rows={2}
                maxLength={10_000}
                placeholder={defaults.objective}
                value={draft.objective ?? ""}
                onChange={(event) => onChange({ objective: event.target.value })}
              />
            </Field>
          )}
          {improving && (
            <Option
              label="Preset"
              hint="Classic follows the method as it was published."
              options={PRESETS}
              value={draft.preset}
              onChange={(preset) => onChange({ preset })}
            />
          )}
          {hasSurface(draft) && (
            <Option
              label="What may change"
              hint="The keyword router reads only the table."
              options={SURFACES}
              value={draft.surface}
              onChange={(surface) => onChange({ surface })}
            />
          )}
          {numbers.map((name) => {
            const { label, hint } = ADVANCED_NUMBERS[name];
            return <NumberField key={name} {...{ name, label, hint, draft, onChange }} />;
          })}
          {improving && (
            <Option
              label="Optimizer effort"
              hint="How hard it thinks, where the model has that setting."
              options={EFFORTS}
              value={draft.effort}
              onChange={(effort) => onChange({ effort })}
            />
          )}
        </div>
      </div>
    </details>
  );
}
