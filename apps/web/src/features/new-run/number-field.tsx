import type { ReactNode } from "react";

import { Field, Input } from "@/components/field";
import { useCatalog } from "../../lib/catalog";
import { shapeIn, toText } from "../runs/tuning";
import type { Draft, TypedOption } from "./draft";

export type DraftProps = { draft: Draft; onChange(changes: Partial<Draft>): void };

/** The label, the hint and the placeholder come from the option itself, unless they are given. */
type NumberFieldProps = DraftProps & {
  name: TypedOption;
  label?: string;
  hint?: string;
  placeholder?: string;
};

/** The words of the repeats field in a run that compares two versions. */
export const COMPARING_REPEATS = {
  placeholder: "Automatic",
  hint: "How often each case is tried. Left blank, a set of under 30 cases gets a second round of the cases that differ.",
};

/** A text input, since a number input reports text that it cannot read as blank, which means the default. */
export function NumberField({
  draft,
  onChange,
  name,
  label,
  hint,
  placeholder,
}: NumberFieldProps): ReactNode {
  const catalog = useCatalog();
  const option = catalog.options[name];
  const byDefault = shapeIn(catalog, draft).defaults[name];
  return (
    <Field label={label ?? option.label} hint={hint ?? option.help}>
      <Input
        inputMode="decimal"
        autoComplete="off"
        placeholder={
          placeholder ?? (typeof byDefault === "string" ? byDefault : toText(catalog, name, byDefault))
        }
        value={draft[name] ?? ""}
        onChange={(event) => onChange({ [name]: event.target.value })}
      />
    </Field>
  );
}
