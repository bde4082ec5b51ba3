import type { ReactNode } from "react";

import { Card, CardBody, CardHeader } from "@/components/card";
import { Field, Input } from "@/components/field";
import { Notice } from "@/components/notice";
import { Skeleton } from "@/components/skeleton";
import { FormRow } from "@/features/new-run/form-row";
import { ModelsRow } from "@/features/new-run/models-row";
import { errorMessage } from "@/lib/errors";

import { PlanSummary } from "./plan-summary";
import type { BatchForm, NumberName } from "./use-batch-form";

const NUMBERS: Record<NumberName, { label: string; placeholder: string; hint: string }> = {
  maxCalls: {
    label: "Call budget",
    placeholder: "As many as the plan needs",
    hint: "For the whole batch. Whatever has waited longest goes first.",
  },
  maxCostUsd: {
    label: "Spending limit, in US dollars",
    placeholder: "None",
    hint: "A call starts only if the limit covers its highest possible cost.",
  },
  repeats: {
    label: "Repeats",
    placeholder: "Automatic",
    hint: "Left blank, queries and sets of under 30 cases are tried 3 times, and larger sets once.",
  },
  temperature: {
    label: "Temperature",
    placeholder: "The provider's own",
    hint: "For the targets, from 0 to 2. A batch is compared only with earlier ones at the same temperature.",
  },
};

function Plan({ plan, planError, updating }: BatchForm): ReactNode {
  if (plan) return <PlanSummary plan={plan} />;
  if (planError) {
    return (
      <Notice tone="bad" flush title="This batch cannot start.">
        {errorMessage(planError)}
      </Notice>
    );
  }
  return updating ? (
    <Skeleton />
  ) : (
    <CardBody className="text-text-3">Choose a target to see the plan.</CardBody>
  );
}

type BatchFieldsProps = { form: BatchForm; planTitle: string; children?: ReactNode };

/** A batch's models and budget, with its plan beside them. The children are rows that come first. */
export function BatchFields({ form, planTitle, children }: BatchFieldsProps): ReactNode {
  const { typed, change, options, picked, needsJudge, updating } = form;
  return (
    <div className="grid items-start gap-4 md:grid-cols-[minmax(0,1fr)_22rem]">
      <Card className="[&_fieldset]:grid-cols-1 [&_fieldset]:p-4">
        {children}
        <ModelsRow {...{ kind: "task", method: null, needsJudge, options, ...picked }} onChange={change} />
        <FormRow title="Budget and tries">
          {(Object.keys(NUMBERS) as NumberName[]).map((name) => (
            <Field key={name} label={NUMBERS[name].label} hint={NUMBERS[name].hint}>
              <Input
                inputMode="decimal"
                autoComplete="off"
                placeholder={NUMBERS[name].placeholder}
                value={typed[name]}
                onChange={(event) => change({ [name]: event.target.value })}
              />
            </Field>
          ))}
        </FormRow>
      </Card>
      <Card role="region" aria-label="Plan" aria-busy={updating}>
        <CardHeader
          title={planTitle}
          actions={updating && <span className="text-sm text-text-3">Updating…</span>}
        />
        <Plan {...form} />
      </Card>
    </div>
  );
}
