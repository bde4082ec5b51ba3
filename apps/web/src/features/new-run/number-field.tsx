import { defaultsFor } from "@whetstone/core/defaults";
import type { ReactNode } from "react";

import { Field, Input } from "@/components/field";

import { type NumberName, toText } from "@/features/runs/tuning";

import type { Draft } from "./draft";

export type DraftProps = { draft: Draft; onChange(changes: Partial<Draft>): void };

type NumberFieldProps = DraftProps & { name: NumberName; label: string; hint: string; placeholder?: string };

/** A text input, since a number input reports text that it cannot read as blank, which means the default. */
export function NumberField({
  draft,
  onChange,
  name,
  label,
  hint,
  placeholder,
}: NumberFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input
        inputMode="decimal"
        autoComplete="off"
        placeholder={placeholder ?? (name === "maxCalls" ? "" : toText(name, defaultsFor(draft)[name]))}
        value={draft[name] ?? ""}
        onChange={(event) => onChange({ [name]: event.target.value })}
      />
    </Field>
  );
}
