import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";
import { RadioCard } from "@/components/radio-card";
import { describeMethod } from "@/features/runs/status";

import { FormRow } from "./form-row";
import type { DraftProps } from "./number-field";
import type { Sources } from "./use-sources";

const METHODS = [
  {
    method: "edits",
    description: "Edit the skill and its guidance, so that more cases are answered correctly.",
  },
  { method: null, description: "Score this version on the cases, with an interval. Nothing is edited." },
] as const;

export function MethodRow({ draft, onChange, dataset }: DraftProps & Sources): ReactNode {
  return (
    <FormRow title="What to do">
      {METHODS.map(({ method, description }) => (
        <RadioCard
          key={description}
          name="method"
          label={describeMethod({ method })}
          description={description}
          checked={draft.method === method}
          onChange={() => onChange({ method })}
        />
      ))}
      {draft.method === null && (
        <Checkbox
          className="sm:col-span-2"
          checked={draft.openSealed}
          onChange={(event) => onChange({ openSealed: event.target.checked })}
          label={
            <>
              Measure the sealed cases too{" "}
              <span className="block text-sm text-text-3">
                This counts as an opening, and each one makes a later verdict on them less sure.
                {dataset && ` This dataset has had ${counted(dataset.openings, "opening")}.`}
              </span>
            </>
          }
        />
      )}
    </FormRow>
  );
}
