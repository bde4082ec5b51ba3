"use client";

import { useMutation } from "@tanstack/react-query";
import { counted, describeEditCases } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { Failure } from "@/components/failure";
import { AgentRow } from "@/features/new-run/agent-row";
import { BudgetRow } from "@/features/new-run/budget-row";
import { blankDraft, type Draft, toDraft, toTuning } from "@/features/new-run/draft";
import { FormRow } from "@/features/new-run/form-row";
import { type ModelOption, pickModels } from "@/features/new-run/models";
import { ModelsRow } from "@/features/new-run/models-row";
import { COMPARING_REPEATS, NumberField } from "@/features/new-run/number-field";
import { PlanCard } from "@/features/new-run/plan-card";
import { RivalsRow } from "@/features/new-run/rivals-row";
import { DatasetRow } from "@/features/new-run/source-rows";
import { usePlan } from "@/features/new-run/use-plan";
import { useRunForm } from "@/features/new-run/use-run-form";
import { useSources } from "@/features/new-run/use-sources";
import type { Run } from "@/features/runs/types";
import type { Library } from "@/features/runs/use-library";
import { type Catalog, useCatalog } from "@/lib/catalog";
import type { Inputs } from "@/lib/trpc";

/** Matches the server's `measureSchema`. */
type MeasureChoice = Pick<
  Inputs["runs"]["start"],
  "datasetVersionId" | "targets" | "judge" | "rivalSkillIds" | "tuning"
>;

export type Measuring = {
  /** The versions to plan with. For a text that is not saved yet, pass the version that it is based on. */
  skillVersionId: string;
  baselineVersionId?: string;
  /** The number of the review whose text is measured against that baseline. */
  forReview?: number;
  /** In place of a baseline: the review whose edits are each to be measured. */
  editsOf?: { reviewNumber: number };
  /** The runs that produced the texts being measured. The plan leaves out the cases that they used. */
  madeByRunNumbers?: number[];
  /** If this rejects, the form shows the error and keeps what was typed. */
  onStart(choice: MeasureChoice): Promise<unknown>;
};

type MeasureFormProps = Measuring & {
  library: Library;
  models: ModelOption[];
  earlier: Run | undefined;
  onCancel(): void;
};

/**
 * Copies from an earlier run only the settings for trying and judging a case. That run's budget does not apply here.
 */
function draftFrom(catalog: Catalog, earlier: Run | undefined): Draft {
  const blank = blankDraft({ kind: "task", preset: "auto", method: null });
  if (!earlier) return blank;
  const { repeats, threshold, timeoutMs, maxOutputTokens, temperature, ...rest } = toDraft(
    catalog,
    earlier.config,
  );
  const { harness, sandbox, load, maxTurns, timeLimitMs } = rest;
  return {
    ...blank,
    repeats,
    threshold,
    timeoutMs,
    maxOutputTokens,
    temperature,
    harness,
    sandbox,
    load,
    maxTurns,
    timeLimitMs,
  };
}

export function MeasureForm({
  library,
  models,
  earlier,
  onStart,
  onCancel,
  ...subjects
}: MeasureFormProps): ReactNode {
  const catalog = useCatalog();
  const { dataset, datasetVersion } = useSources(library, earlier);
  const name = `measuring ${subjects.skillVersionId} against ${subjects.baselineVersionId ?? "each edit"}`;
  const { typed, chosen, askedRivals, change, forget } = useRunForm(
    name,
    draftFrom(catalog, earlier),
    earlier,
  );
  const start = useMutation({ mutationFn: onStart, onSuccess: forget });

  const kind = dataset?.kind ?? "task";
  const draft = { ...typed, kind };
  const bound = { draft, onChange: (changes: Partial<Draft>) => change({ typed: { ...draft, ...changes } }) };
  const picked = pickModels(catalog, models, chosen, null);
  const targets = picked.targets.flatMap((target) => target?.model ?? []);
  const others = library.skills.filter(
    ({ live, versions }) => live && !versions.some(({ id }) => id === subjects.skillVersionId),
  );
  const rivalSkillIds = others.map(({ id }) => id).filter((id) => askedRivals?.includes(id) ?? true);
  const choice =
    datasetVersion && targets.length === picked.targets.length
      ? {
          datasetVersionId: datasetVersion.id,
          targets,
          judge: picked.judge?.model,
          rivalSkillIds: kind === "trigger" ? rivalSkillIds : [],
          tuning: toTuning(catalog, draft),
        }
      : undefined;
  const planState = usePlan(choice && { ...choice, ...subjects, method: null, optimizer: null });
  const { needsJudge } = planState;
  const sealed = datasetVersion?.sealedCount ?? 0;

  return (
    <div className="grid items-start gap-4 md:grid-cols-[minmax(0,1fr)_19rem]">
      <Card className="[&_fieldset]:grid-cols-1 [&_fieldset]:p-4">
        <DatasetRow {...library} dataset={dataset} datasetVersion={datasetVersion} />
        {kind === "trigger" && (
          <RivalsRow
            others={others}
            chosen={rivalSkillIds}
            onChange={(ids) => change({ askedRivals: ids })}
          />
        )}
        <ModelsRow
          {...{ kind, method: null, needsJudge, ...picked }}
          options={models}
          onChange={(changes) => change({ chosen: { ...chosen, ...changes } })}
        />
        <FormRow title="Cases">
          <NumberField {...bound} name="repeats" {...(!subjects.editsOf && COMPARING_REPEATS)} />
          <NumberField {...bound} name="temperature" />
          {dataset && sealed > 0 && (
            <div>
              <Checkbox
                label={`Measure the ${counted(sealed, "sealed case")} too`}
                checked={draft.openSealed}
                onChange={({ target }) => bound.onChange({ openSealed: target.checked })}
              />
              <p className="mt-1 text-sm text-text-3">
                Sealed cases are held back for a final test. Runs have opened them{" "}
                {counted(dataset.openings, "time")} so far. The more often they are used, the more likely it
                is that a good verdict is luck.
              </p>
            </div>
          )}
        </FormRow>
        <AgentRow {...bound} plan={planState.plan} />
        <BudgetRow {...bound} maxCalls={planState.plan?.maxCalls} />
      </Card>
      <PlanCard state={planState}>
        {subjects.editsOf && planState.plan && (
          <p className="text-sm text-text-2">
            {describeEditCases(planState.plan)}
            {planState.plan.optimistic &&
              planState.plan.sizes.sealed > 0 &&
              " Measuring the sealed cases too may give figures that are not."}
          </p>
        )}
        <Failure error={start.error} title="Not started." />
        <div className="flex gap-2">
          <Button
            onClick={() => {
              forget();
              onCancel();
            }}
          >
            Cancel
          </Button>
          <Button
            variant="primary"
            className="grow"
            disabled={!planState.plan || planState.updating || (needsJudge && !picked.judge)}
            busy={start.isPending || start.isSuccess}
            onClick={() => choice && start.mutate({ ...choice, judge: needsJudge ? choice.judge : null })}
          >
            Start measuring
          </Button>
        </div>
      </PlanCard>
    </div>
  );
}
