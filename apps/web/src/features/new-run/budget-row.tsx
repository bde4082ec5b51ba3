import { sealsCases } from "@whetstone/core/result";
import type { ReactNode } from "react";

import { formatNumber } from "@/lib/format";

import { FormRow } from "./form-row";
import { type DraftProps, NumberField } from "./number-field";

export function BudgetRow({ maxCalls, ...bound }: DraftProps & { maxCalls: number | undefined }): ReactNode {
  const { method } = bound.draft;
  const verdict = sealsCases(bound.draft) ? " Part of the limit is set aside for the verdict." : "";
  return (
    <FormRow title="Budget">
      <NumberField
        {...bound}
        name="maxCalls"
        hint="If you type a budget, the run never exceeds it. The default budget does not count calls lost to a cancel or a crash."
        placeholder={maxCalls === undefined ? "" : formatNumber(maxCalls)}
      />
      <NumberField
        {...bound}
        name="maxCostUsd"
        label="Spending limit, in US dollars"
        hint={`A call starts only if the limit covers its highest possible cost.${verdict}`}
        placeholder="None"
      />
      {method && <NumberField {...bound} name="epochs" />}
    </FormRow>
  );
}
