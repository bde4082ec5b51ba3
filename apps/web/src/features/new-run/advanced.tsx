import type { Tuning } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Field, Textarea } from "@/components/field";
import { useCatalog } from "../../lib/catalog";
import { advancedOptionsOf, shapeIn } from "../runs/tuning";
import { Option } from "./choice";
import { type Draft, type TypedOption, toTuning } from "./draft";
import { FIELDS, ROW } from "./form-row";
import { COMPARING_REPEATS, type DraftProps, NumberField } from "./number-field";

function summarize(draft: Draft, settings: Required<Tuning>): string {
  const { method, baseline, repeats: typed } = draft;
  if (Object.values(settings).some(Number.isNaN)) return "A setting is not a number";
  const { preset, holdout, repeats, workers, seed, temperature } = settings;
  // A small set has no validation cases unless a share is typed, so the default is left to the plan.
  const share = draft.holdout?.trim() ? [`validation share ${holdout}`] : [];
  const search = method === null ? [] : [preset, ...share];
  return [
    ...search,
    method === null && baseline && !typed?.trim() ? "automatic repeats" : counted(repeats, "repeat"),
    ...(temperature === null ? [] : [`temperature ${temperature}`]),
    `${counted(workers, "call")} in flight`,
    `seed ${seed}`,
  ].join(" · ");
}

/** A list for an option with fixed choices, a box for one that takes text, and otherwise a field for a number. */
export function OptionField({
  name,
  draft,
  onChange,
}: DraftProps & { name: TypedOption | "preset" }): ReactNode {
  const catalog = useCatalog();
  const { label, help, choices } = catalog.options[name];
  const byDefault = shapeIn(catalog, draft).defaults[name];
  if (typeof byDefault !== "string" && name !== "preset")
    return (
      <NumberField
        {...{ name, draft, onChange }}
        {...(name === "repeats" && draft.method === null && draft.baseline ? COMPARING_REPEATS : {})}
      />
    );
  const change = (value: string): void => onChange({ [name]: value });
  if (choices) {
    return (
      <Option
        label={label}
        hint={help}
        options={choices}
        value={draft[name] ?? String(byDefault)}
        onChange={change}
      />
    );
  }
  return (
    <Field label={label} hint={help} className="sm:col-span-2">
      <Textarea
        rows={2}
        maxLength={10_000}
        placeholder={String(byDefault)}
        value={draft[name] ?? ""}
        onChange={(event) => change(event.target.value)}
      />
    </Field>
  );
}

export function Advanced({ draft, onChange }: DraftProps): ReactNode {
  const catalog = useCatalog();
  const names = advancedOptionsOf(catalog, draft).filter(
    (name) => name !== "openSealed" && name !== "editScripts",
  );
  const defaults = { ...shapeIn(catalog, draft).defaults, preset: "auto" as const };
  const settings = { ...defaults, ...toTuning(catalog, draft) };
  const changed = names.filter((name) => settings[name] !== defaults[name]).length;
  return (
    <details className="group bg-bg-subtle">
      <summary className={`${ROW} -outline-offset-2 list-none`}>
        <span className="flex items-center gap-1.5 font-semibold text-md">
          Advanced <ChevronRight className="text-text-3 group-open:rotate-90" />
        </span>
        <span className="flex justify-between gap-3 text-text-3">
          {summarize(draft, settings)} <Badge>{changed === 0 ? "Defaults" : `${changed} changed`}</Badge>
        </span>
      </summary>
      <div className={`${ROW} pt-0`}>
        <div className={`${FIELDS} lg:col-start-2`}>
          {names.map((name) => (
            <OptionField key={name} {...{ name, draft, onChange }} />
          ))}
        </div>
      </div>
    </details>
  );
}
