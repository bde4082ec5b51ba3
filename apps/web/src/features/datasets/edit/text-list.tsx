import { Plus } from "lucide-react";
import { type ReactNode, useId, useState } from "react";

import { Button } from "@/components/button";
import { Input, Textarea } from "@/components/field";

import { RemoveButton } from "./remove-button";

type TextListProps = {
  label: string;
  /** What one value is called. */
  item: string;
  values: string[];
  suggestions?: string[];
  onChange(values: string[]): void;
};

/** A box for each value, so that a comma or a line break is part of it. Blank boxes are left out on saving. */
export function TextList({ label, item, values, suggestions, onChange }: TextListProps): ReactNode {
  const listId = useId();
  const [added, setAdded] = useState(false);
  const rows = values.length > 0 ? values : [""];
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="mb-1 font-medium text-sm text-text-2">{label}</legend>
      {rows.map((value, index) => {
        const name = `${item} ${index + 1}`;
        const box = {
          "aria-label": name,
          value,
          autoFocus: added,
          onChange: (event: { target: { value: string } }) => onChange(rows.with(index, event.target.value)),
        };
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a value changes as it is typed, and its box must stay.
          <div key={index} className="flex items-start gap-1">
            {suggestions ? (
              <Input {...box} list={listId} autoComplete="off" />
            ) : (
              <Textarea {...box} rows={1} className="field-sizing-content max-h-48" />
            )}
            {rows.length > 1 && (
              <RemoveButton
                className="mt-0.5"
                name={name.toLowerCase()}
                onClick={() => onChange(rows.toSpliced(index, 1))}
              />
            )}
          </div>
        );
      })}
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
      <Button
        variant="ghost"
        size="sm"
        icon={Plus}
        className="-ml-1.5 px-1.5!"
        onClick={() => {
          setAdded(true);
          onChange([...rows, ""]);
        }}
      >
        Add {item.toLowerCase()}
      </Button>
    </fieldset>
  );
}
