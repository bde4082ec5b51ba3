import type { Check } from "@whetstone/core";
import type { ReactNode } from "react";

import { Field, Input, Textarea } from "@/components/field";

import type { WorkCheck } from "./check-kinds";
import { ChoiceFields } from "./choice-fields";
import { Flag } from "./flag";
import { NumberInput } from "./number-input";
import { TextList } from "./text-list";

const TERMS = [
  ["required", "Required terms", "Required term"],
  ["forbidden", "Forbidden terms", "Forbidden term"],
  ["expected", "Expected texts, all of them", "Expected text"],
  ["oneOf", "Alternatives, any one of them", "Alternative"],
] as const;

const ONE_OF = {
  label: { label: "The label that the answer must name, or any one of several", item: "Label" },
  exact: { label: "The whole answer, or any one of several", item: "Text" },
  number: { label: "The number that the answer must give, or any one of several", item: "Number" },
  object: {
    label: "The JSON object or list that the answer must equal, or any one of several",
    item: "JSON value",
  },
};

const NEGATE = "Pass only when the answer fails this check";

type CheckFieldsProps = { check: Exclude<Check, WorkCheck>; labels: string[]; onChange(check: Check): void };

export function CheckFields({ check, labels, onChange }: CheckFieldsProps): ReactNode {
  switch (check.grader) {
    case "judge":
      return (
        <TextList
          label="Statements that are true of a good answer. A judge model checks each one."
          item="Expectation"
          values={check.expectations}
          onChange={(expectations) => onChange({ ...check, expectations })}
        />
      );
    case "terms":
      return (
        <div className="grid gap-3 sm:grid-cols-2">
          {TERMS.map(([part, label, item]) => (
            <TextList
              key={part}
              label={label}
              item={item}
              values={check[part]}
              onChange={(values) => onChange({ ...check, [part]: values })}
            />
          ))}
        </div>
      );
    case "choice":
      return <ChoiceFields check={check} onChange={onChange} />;
    case "object":
    case "label":
    case "number":
    case "exact":
      return (
        <>
          <TextList
            {...ONE_OF[check.grader]}
            values={check.oneOf}
            suggestions={check.grader === "label" ? labels : undefined}
            onChange={(oneOf) => onChange({ ...check, oneOf })}
          />
          {check.grader === "exact" && (
            <Flag
              label={NEGATE}
              on={check.negate}
              set={(on) => onChange({ ...check, negate: on || undefined })}
            />
          )}
        </>
      );
    case "contains":
      return (
        <>
          <TextList
            label="Texts that the answer must contain"
            item="Text"
            values={check.values}
            onChange={(values) => onChange({ ...check, values })}
          />
          <Flag
            label="Any one of them will do"
            on={check.mode === "any"}
            set={(on) => onChange({ ...check, mode: on ? "any" : "all" })}
          />
          <Flag
            label="In any letter case"
            on={check.ignoreCase}
            set={(ignoreCase) => onChange({ ...check, ignoreCase })}
          />
          <Flag label={NEGATE} on={check.negate} set={(negate) => onChange({ ...check, negate })} />
        </>
      );
    case "regex":
      return (
        <>
          <Field label="Pattern" hint="It may match anywhere. Flags go at its start, as in (?i).">
            <Input
              className="font-mono"
              spellCheck={false}
              value={check.pattern}
              onChange={({ target }) => onChange({ ...check, pattern: target.value })}
            />
          </Field>
          <Field label="Exact number of matches">
            <NumberInput
              className="w-36!"
              placeholder="One or more"
              value={check.count}
              onChange={(count) => onChange({ ...check, count })}
            />
          </Field>
          <Flag label={NEGATE} on={check.negate} set={(negate) => onChange({ ...check, negate })} />
        </>
      );
    case "json":
      return (
        <>
          <Field label="JSON Schema" hint="Leave it empty for any JSON.">
            <Textarea
              className="font-mono"
              spellCheck={false}
              value={check.schema ?? ""}
              onChange={({ target }) => onChange({ ...check, schema: target.value || null })}
            />
          </Field>
          <Flag
            label="The JSON may be anywhere in the answer"
            on={check.within}
            set={(within) => onChange({ ...check, within })}
          />
          <Flag
            label={NEGATE}
            on={check.negate}
            set={(on) => onChange({ ...check, negate: on || undefined })}
          />
        </>
      );
  }
}
