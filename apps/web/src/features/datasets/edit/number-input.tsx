import type { ComponentProps, ReactNode } from "react";

import { Input } from "@/components/field";

type NumberInputProps = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  value: number | undefined;
  onChange(value: number | undefined): void;
};

/** A box for a number from 0 up, which may be left empty. */
export function NumberInput({ value, onChange, ...props }: NumberInputProps): ReactNode {
  return (
    <Input
      {...props}
      type="number"
      step="any"
      min={0}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
    />
  );
}

/** Shows seconds, for a value in milliseconds. */
export function SecondsInput({ value, onChange, ...props }: NumberInputProps): ReactNode {
  return (
    <NumberInput
      {...props}
      value={value && value / 1000}
      onChange={(seconds) => onChange(seconds && Math.round(seconds * 1000))}
    />
  );
}
