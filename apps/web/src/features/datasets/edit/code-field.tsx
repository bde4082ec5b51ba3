import type { ReactNode } from "react";

import { Field, Input, Textarea } from "@/components/field";

type CodeFieldProps = {
  label: string;
  hint?: string;
  placeholder?: string;
  /** Whether it takes several lines. */
  tall?: boolean;
  value: string | null | undefined;
  onChange(value: string): void;
};

/** A box for a command, a path or a pattern. */
export function CodeField({ label, hint, placeholder, tall, value, onChange }: CodeFieldProps): ReactNode {
  const box = {
    ...{ placeholder, value: value ?? "", spellCheck: false },
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Field label={label} hint={hint}>
      {tall ? (
        <Textarea {...box} rows={1} className="field-sizing-content max-h-72 font-mono" />
      ) : (
        <Input {...box} className="font-mono" />
      )}
    </Field>
  );
}
