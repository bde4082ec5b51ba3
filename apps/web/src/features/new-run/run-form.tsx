"use client";

import { useMutation } from "@tanstack/react-query";
import { LIMITS } from "@whetstone/core/limits";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Columns } from "@/components/columns";
import { Notice } from "@/components/notice";
import type { Run } from "@/features/runs/types";
import type { Library } from "@/features/runs/use-library";
import { errorMessage } from "@/lib/errors";
import { formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { Advanced } from "./advanced";
import { Choice, Missing } from "./choice";
import { type Draft, toDraft, toTuning } from "./draft";
import { FormRow } from "./form-row";
import { MethodRow } from "./method-row";
import { type ChosenModels, type ModelOption, modelsOf } from "./models";
import { NumberField } from "./number-field";
import { PlanCard } from "./plan-card";
import { DatasetRow, SkillRow } from "./source-rows";
import { usePlan } from "./use-plan";
import { useSources } from "./use-sources";

type ModelsRowProps = ChosenModels & {
  options: ModelOption[];
  improving: boolean;
  onChange(changes: Partial<ChosenModels>): void;
};

function ModelsRow({ options, target, optimizer, improving, onChange }: ModelsRowProps): ReactNode {
  const canConnect = useCan("connections:write");
  return (
    <FormRow title="Models">
      {options.length === 0 ? (
        <Missing what="connection" href="/settings/connections">
          {canConnect ? "Add one" : "Ask an admin to add one"}
        </Missing>
      ) : (
        <>
          <Choice
            label="Target"
            hint="Answers the cases. Use the model that you run live."
            options={options}
            value={target}
            onChange={(id) => onChange({ target: id })}
          />
          {improving && (
            <Choice
              label="Optimizer"
              hint="Reads training failures and proposes edits."
              options={options}
              value={optimizer}
              onChange={(id) => onChange({ optimizer: id })}
            />
          )}
        </>
      )}
    </FormRow>
  );
}

type RunFormProps = { library: Library; models: ModelOption[]; earlier?: Run };

export function RunForm({ library, models, earlier }: RunFormProps): ReactNode {
  const router = useRouter();
  const sources = useSources(library, earlier);
  const [draft, setDraft] = useState(() => toDraft(earlier?.config));
  const [chosen, setChosen] = useState(() => modelsOf(earlier));
  const planState = usePlan(sources.datasetVersion?.id, draft);
  const start = useMutation(
    useTRPC().runs.start.mutationOptions({ onSuccess: ({ runNumber }) => router.push(`/runs/${runNumber}`) }),
  );

  const { method } = draft;
  const { skillVersion, datasetVersion } = sources;
  const [target, optimizer] = [chosen.target, chosen.optimizer].map((asked) =>
    asked === undefined ? models[0] : models.find(({ id }) => id === asked),
  );
  const lacking = [
    !skillVersion && "a skill",
    !datasetVersion && "a dataset",
    (!target || (method && !optimizer)) && "a model",
  ].filter((what) => typeof what === "string");
  const bound = { draft, onChange: (changes: Partial<Draft>) => setDraft({ ...draft, ...changes }) };

  function submit(): void {
    if (!skillVersion || !datasetVersion || !target) return;
    start.mutate({
      skillVersionId: skillVersion.id,
      datasetVersionId: datasetVersion.id,
      method,
      targets: [target.model],
      optimizer: (method && optimizer?.model) ?? null,
      tuning: toTuning(draft),
    });
  }

  const { plan } = planState;
  const planCard = (
    <PlanCard state={planState}>
      {start.error && (
        <Notice tone="bad" title="Not started.">
          {errorMessage(start.error)}
        </Notice>
      )}
      {lacking.length > 0 && (
        <p className="text-sm text-text-2">It still needs {new Intl.ListFormat("en-GB").format(lacking)}.</p>
      )}
      <Button
        variant="primary"
        className="w-full"
        disabled={lacking.length > 0 || !plan || planState.updating}
        busy={start.isPending || start.isSuccess}
        onClick={submit}
      >
        Start run
      </Button>
    </PlanCard>
  );
  return (
    <Columns side={planCard}>
      {earlier && earlier.targets.length > 1 && (
        <Notice tone="warn">
          Run {earlier.number} had {earlier.targets.length} target models. This form takes one.
        </Notice>
      )}
      <Card>
        <SkillRow {...library} {...sources} />
        <DatasetRow {...library} {...sources} />
        <MethodRow {...bound} {...sources} />
        <ModelsRow
          options={models}
          target={target?.id}
          optimizer={optimizer?.id}
          improving={method !== null}
          onChange={(changes) => setChosen({ ...chosen, ...changes })}
        />
        <FormRow title="Budget">
          {method && (
            <NumberField
              {...bound}
              name="epochs"
              label="Epochs"
              hint={`Rounds of try, propose and gate. Up to ${LIMITS.epochs}.`}
            />
          )}
          <NumberField
            {...bound}
            name="maxCalls"
            label="Call budget"
            hint="Never exceeded. Blank means the plan's most calls."
            placeholder={plan && formatNumber(plan.mostCalls.total)}
          />
        </FormRow>
        <Advanced {...bound} />
      </Card>
    </Columns>
  );
}
