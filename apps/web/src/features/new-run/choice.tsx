import type { ReactNode } from "react";

import { Field, Select } from "@/components/field";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";

type ChoiceProps = {
  label: string;
  hint?: ReactNode;
  options: { id: string; name: string }[];
  /** Undefined when what was asked for is not among the options. Nothing is chosen in its place. */
  value: string | undefined;
  onChange(id: string): void;
};

export function Choice({ label, hint, options, value, onChange }: ChoiceProps): ReactNode {
  const gone = value === undefined;
  return (
    <Field
      label={label}
      hint={hint}
      error={gone && "The link that you followed names one that is not in this workspace. Choose another."}
    >
      <Select value={value ?? ""} onChange={(event) => onChange(event.target.value)}>
        {gone && <option value="">Choose…</option>}
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}

type OptionProps<Value extends string> = Pick<ChoiceProps, "label" | "hint"> & {
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
};

/** A choice among a fixed set of values. */
export function Option<Value extends string>({ options, onChange, ...rest }: OptionProps<Value>): ReactNode {
  const listed = Object.entries<string>(options).map(([id, name]) => ({ id, name }));
  return <Choice {...rest} options={listed} onChange={(id) => onChange(id as Value)} />;
}

type MissingProps = { what: string; href: string; children: string };

/** Shown in place of a choice that has no options. */
export function Missing({ what, href, children }: MissingProps): ReactNode {
  return (
    <Notice tone="warn" title={`There is no ${what} yet.`} className="sm:col-span-2">
      <Link href={href} className="link underline">
        {children}
      </Link>
    </Notice>
  );
}
