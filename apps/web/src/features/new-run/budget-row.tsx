import { sealsCases } from "@whetstone/core/result";
import type { ReactNode } from "react";

import { formatNumber } from "@/lib/format";

import { FormRow } from "./form-row";
import { type DraftProps, NumberField } from "./number-field";

export function BudgetRow({ maxCalls, ...bound }: DraftProps & { maxCalls: number | undefined }): ReactNode {
  const { method } = bound.draft;
  const verdict = sealsCases(bound.draft) ? " A fifth is kept for the verdict." : "";
  return (
    <FormRow title="Budget">
      <NumberField
        {...bound}
        name="maxCalls"
        hint="A budget that you type is never exceeded. The default leaves out calls lost to a cancel or a crash."
        placeholder={maxCalls === undefined ? "" : formatNumber(maxCalls)}
      />
      <NumberField
        {...bound}
        name="maxCostUsd"
        label="Spending limit, in US dollars"
        hint={`Each call reserves the most that it can cost before it starts.${verdict}`}
        placeholder="None"
      />
      {method && <NumberField {...bound} name="epochs" />}
    </FormRow>
  );
}
