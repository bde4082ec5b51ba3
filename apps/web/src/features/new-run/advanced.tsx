import type { Tuning } from "@whetstone/core";
import { DEFAULTS } from "@whetstone/core/defaults";
import { counted } from "@whetstone/core/wording";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Field, Textarea } from "@/components/field";

import { toTuning } from "./draft";
import { FIELDS, ROW } from "./form-row";
import { type DraftProps, NumberField } from "./number-field";

const SETTINGS = [
  { name: "maxEdits", label: "Edits an epoch", hint: "They are kept or rejected together.", search: true },
  {
    name: "minImprovement",
    label: "Minimum improvement",
    hint: "Validation must rise by more than this. 0.02 is 2 points.",
    search: true,
  },
  {
    name: "holdout",
    label: "Validation share",
    hint: "Of the cases that are not sealed. The rest train.",
    search: true,
  },
  { name: "repeats", label: "Repeats", hint: "How often each case is tried.", search: false },
  { name: "workers", label: "Calls in flight", hint: "The connection's own limit holds too.", search: false },
  { name: "timeoutMs", label: "Time-out in seconds", hint: "For each attempt at a call.", search: false },
  { name: "seed", label: "Seed", hint: "It decides the split and the order of the cases.", search: false },
  {
    name: "maxPromptChars",
    label: "Optimizer prompt size",
    hint: "In characters. Lower it for a model with a small context.",
    search: true,
  },
] as const;

function summarize(tuning: Tuning, improving: boolean): string {
  const { maxEdits, holdout, repeats, workers, seed } = { ...DEFAULTS, ...tuning };
  const parts = [
    improving && `${counted(maxEdits, "edit")} an epoch`,
    improving && `validation share ${holdout}`,
    counted(repeats, "repeat"),
    `${counted(workers, "call")} in flight`,
    `seed ${seed}`,
  ];
  return Object.values(tuning).some(Number.isNaN)
    ? "A setting is not a number"
    : parts.filter(Boolean).join(" · ");
}

export function Advanced({ draft, onChange }: DraftProps): ReactNode {
  const improving = draft.method !== null;
  const tuning = toTuning(draft);
  const names = ["objective" as const, ...SETTINGS.map(({ name }) => name)];
  const changed = names.filter((name) => (tuning[name] ?? DEFAULTS[name]) !== DEFAULTS[name]).length;
  return (
    <details className="group bg-bg-subtle">
      <summary className={`${ROW} -outline-offset-2 list-none`}>
        <span className="flex items-center gap-1.5 font-semibold text-md">
          Advanced <ChevronRight className="text-text-3 group-open:rotate-90" />
        </span>
        <span className="flex justify-between gap-3 text-text-3">
          {summarize(tuning, improving)} <Badge>{changed === 0 ? "Defaults" : `${changed} changed`}</Badge>
        </span>
      </summary>
      <div className={`${ROW} pt-0`}>
        <div className={`${FIELDS} lg:col-start-2`}>
          {improving && (
            <Field label="Objective" hint="What the optimizer is asked to achieve." className="sm:col-span-2">
              <Textarea
                rows={2}
                maxLength={10_000}
                placeholder={DEFAULTS.objective}
                value={draft.objective}
                onChange={(event) => onChange({ objective: event.target.value })}
              />
            </Field>
          )}
          {SETTINGS.filter(({ search }) => improving || !search).map(({ name, label, hint }) => (
            <NumberField key={name} name={name} label={label} hint={hint} draft={draft} onChange={onChange} />
          ))}
        </div>
      </div>
    </details>
  );
}
