import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Input } from "@/components/field";

import type { Draft, TypedHeader } from "./draft";

type HeaderFieldsProps = {
  headers: TypedHeader[];
  /** The names of the headers whose saved values still apply. */
  savedNames: readonly string[];
  onChange(changes: Pick<Draft, "headers">): void;
};

export function HeaderFields({ headers, savedNames, onChange }: HeaderFieldsProps): ReactNode {
  const edit = (index: number, changes: Partial<TypedHeader>): void =>
    onChange({ headers: headers.map((header, at) => (at === index ? { ...header, ...changes } : header)) });
  return (
    <fieldset className="min-w-0 space-y-2 sm:col-span-2">
      <legend className={headers.length > 0 ? "font-medium text-sm text-text-2" : "sr-only"}>Headers</legend>
      {headers.map(({ name, value }, index) => {
        const isSaved = savedNames.some((each) => each.toLowerCase() === name.trim().toLowerCase());
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: A row has no identity but its place, and its inputs are controlled.
          <div key={index} className="grid grid-cols-[1fr_1fr_auto] items-center gap-2">
            <Input
              aria-label={`Header ${index + 1}`}
              placeholder="X-Team-Id"
              className="font-mono text-sm"
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              required={value !== ""}
              value={name}
              onChange={({ target }) => edit(index, { name: target.value })}
            />
            <Input
              aria-label={`Value of header ${index + 1}`}
              placeholder={isSaved ? "Saved. Type to replace it." : "Value"}
              type="password"
              autoComplete="new-password"
              required={name.trim() !== "" && !isSaved}
              value={value}
              onChange={({ target }) => edit(index, { value: target.value })}
            />
            <Button
              size="icon"
              variant="ghost"
              icon={X}
              aria-label={`Remove header ${index + 1}`}
              onClick={() => onChange({ headers: headers.filter((_, at) => at !== index) })}
            />
          </div>
        );
      })}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button
          size="sm"
          icon={Plus}
          onClick={() => onChange({ headers: [...headers, { name: "", value: "" }] })}
        >
          Add header
        </Button>
        <p className="text-sm text-text-3">
          For a gateway. A value is stored encrypted, and never shown again.
        </p>
      </div>
    </fieldset>
  );
}
