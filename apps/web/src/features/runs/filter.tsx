import type { ReactNode } from "react";

import { Field, Select } from "@/components/field";

export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-end gap-3 px-4 py-3">{children}</div>;
}

type FilterProps = {
  label: string;
  /** What the empty value is called. */
  all: string;
  options: (readonly [value: string, label: string])[];
  value: string | number | undefined;
  /** Null is the empty value. */
  onChange(value: string | null): void;
};

export function Filter({ label, all, options, value = "", onChange }: FilterProps): ReactNode {
  const known = value === "" || options.some(([option]) => option === String(value));
  return (
    <Field label={label} className="basis-32 max-sm:grow sm:basis-48">
      <Select value={value} onChange={(event) => onChange(event.target.value || null)}>
        <option value="">{all}</option>
        {!known && <option value={value}>From the link</option>}
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}
