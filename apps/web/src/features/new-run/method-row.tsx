import { METHODS_FOR } from "@whetstone/core/defaults";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";
import { RadioCard } from "@/components/radio-card";
import { describeMethod } from "@/features/runs/status";

import { BaselineChoice } from "./baseline-choice";
import { FormRow } from "./form-row";
import type { DraftProps } from "./number-field";
import type { Sources } from "./use-sources";

const DESCRIPTIONS = {
  edits: "Edit the skill and its guidance, so that more cases are answered correctly.",
  rewrite: "Tune when the agent loads this skill, and when it does not.",
  mutations: "Try small, bounded changes side by side, and merge those that win. It needs no optimizer.",
  measure: "Score this version, alone or against another or no skill. Nothing is edited.",
};

export function MethodRow(props: DraftProps & Sources): ReactNode {
  const { draft, onChange, dataset } = props;
  return (
    <FormRow title="What to do">
      <div className="grid gap-3 sm:col-span-2 md:grid-cols-3">
        {[...METHODS_FOR[draft.kind], null].map((method) => (
          <RadioCard
            key={method}
            name="method"
            label={describeMethod({ method })}
            description={DESCRIPTIONS[method ?? "measure"]}
            checked={draft.method === method}
            onChange={() => onChange({ method })}
          />
        ))}
      </div>
      {draft.method === null && <BaselineChoice {...props} />}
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
