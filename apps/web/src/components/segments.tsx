import type { ReactNode } from "react";

type SegmentsProps<Value> = {
  label: string;
  options: { value: Value; text: string }[];
  value: Value;
  onChange(value: Value): void;
};

/** A row of buttons, exactly one of which is selected. */
export function Segments<Value>({ label, options, value, onChange }: SegmentsProps<Value>): ReactNode {
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-wrap rounded-md bg-bg-muted p-0.5">
      {options.map((option) => (
        <button
          key={String(option.value)}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="h-6 rounded-sm border border-transparent px-2.5 text-sm text-text-2 tabular-nums hover:text-text aria-pressed:border-border-strong aria-pressed:bg-bg aria-pressed:font-medium aria-pressed:text-text"
        >
          {option.text}
        </button>
      ))}
    </fieldset>
  );
}
