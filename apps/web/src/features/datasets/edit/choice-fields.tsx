import type { ChoiceCheck } from "@whetstone/core";
import { optionLetter } from "@whetstone/core/wording";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Checkbox } from "@/components/checkbox";
import { Input } from "@/components/field";

import { RemoveButton } from "./remove-button";

type ChoiceFieldsProps = { check: ChoiceCheck; onChange(check: ChoiceCheck): void };

/** The options of a multiple-choice question, each with a box that marks it as right. */
export function ChoiceFields({ check, onChange }: ChoiceFieldsProps): ReactNode {
  const { options, oneOf } = check;
  const mark = (index: number, right: boolean): void => {
    const others = oneOf.filter((other) => other !== index);
    onChange({ ...check, oneOf: right ? [...others, index].sort((a, b) => a - b) : others });
  };
  const remove = (index: number): void =>
    onChange({
      ...check,
      options: options.toSpliced(index, 1),
      oneOf: oneOf.filter((other) => other !== index).map((other) => (other > index ? other - 1 : other)),
    });
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="mb-1 font-medium text-sm text-text-2">
        The options. The model sees only the input, so list them there too, in this order.
      </legend>
      {options.map((option, index) => {
        const letter = optionLetter(index);
        return (
          <div key={letter} className="flex items-center gap-2">
            <span aria-hidden className="w-5 shrink-0 text-text-2">
              {letter}.
            </span>
            <Input
              aria-label={`Option ${letter}`}
              value={option}
              onChange={({ target }) => onChange({ ...check, options: options.with(index, target.value) })}
            />
            <Checkbox
              label="Right"
              aria-label={`Option ${letter} is right`}
              checked={oneOf.includes(index)}
              onChange={({ target }) => mark(index, target.checked)}
            />
            {options.length > 2 && <RemoveButton name={`option ${letter}`} onClick={() => remove(index)} />}
          </div>
        );
      })}
      <Button
        variant="ghost"
        size="sm"
        icon={Plus}
        className="-ml-1.5 px-1.5!"
        onClick={() => onChange({ ...check, options: [...options, ""] })}
      >
        Add option
      </Button>
    </fieldset>
  );
}
