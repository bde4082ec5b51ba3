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

import { Advanced } from "./advanced";
import { blankDraft, type Draft, fitTo, toDraft, toTuning } from "./draft";
import { FormRow } from "./form-row";
import { MethodRow } from "./method-row";
import { type ModelOption, modelsOf, pickModels } from "./models";
import { ModelsRow } from "./models-row";
import { NumberField } from "./number-field";
import { PlanCard } from "./plan-card";
import { RivalsRow } from "./rivals-row";
import { DatasetRow, SkillRow } from "./source-rows";
import { usePlan } from "./use-plan";
import { useSources } from "./use-sources";

type RunFormProps = { library: Library; models: ModelOption[]; earlier?: Run };

export function RunForm({ library, models, earlier }: RunFormProps): ReactNode {
  const router = useRouter();
  const sources = useSources(library, earlier);
  const { skill, skillVersion, dataset, datasetVersion } = sources;
  const [typed, setTyped] = useState(() =>
    earlier
      ? toDraft(earlier.config)
      : blankDraft({ kind: "task", method: models.length > 0 ? "edits" : "mutations" }),
  );
  const [chosen, setChosen] = useState(() => modelsOf(earlier));
  const [askedRivals, setRivals] = useState(
    earlier?.kind === "trigger" ? earlier.config.rivalSkillIds : undefined,
  );

  const draft = fitTo(typed, dataset?.kind ?? "task");
  const { kind, method } = draft;
  const picked = pickModels(models, chosen, method);
  const others = library.skills.filter(({ id, live }) => live && id !== skill?.id);
  const rivalSkillIds = others.map(({ id }) => id).filter((id) => askedRivals?.includes(id) ?? true);
  const planState = usePlan(sources, draft, picked);
  const start = useMutation(
    useTRPC().runs.start.mutationOptions({ onSuccess: ({ runNumber }) => router.push(`/runs/${runNumber}`) }),
  );

  const lacking = [
    !skillVersion && "a skill",
    !datasetVersion && "a dataset",
    picked.targets.includes(undefined) && "a target",
    picked.optimizer === undefined && "a language model as optimizer",
  ].filter((what) => typeof what === "string");
  const bound = { draft, onChange: (changes: Partial<Draft>) => setTyped({ ...draft, ...changes }) };

  function submit(): void {
    if (!skillVersion || !datasetVersion) return;
    start.mutate({
      skillVersionId: skillVersion.id,
      datasetVersionId: datasetVersion.id,
      method,
      targets: picked.targets.flatMap((target) => target?.model ?? []),
      optimizer: picked.optimizer?.model ?? null,
      rivalSkillIds: kind === "trigger" ? rivalSkillIds : [],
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
      <Card>
        <SkillRow {...library} {...sources} />
        <DatasetRow {...library} {...sources} />
        <MethodRow {...bound} {...sources} />
        {kind === "trigger" && <RivalsRow others={others} chosen={rivalSkillIds} onChange={setRivals} />}
        <ModelsRow
          {...{ kind, method, ...picked }}
          options={models}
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
            hint="A budget that you type is never exceeded. The default leaves out calls lost to a cancel or a crash."
            placeholder={plan && formatNumber(plan.maxCalls)}
          />
        </FormRow>
        <Advanced {...bound} />
      </Card>
    </Columns>
  );
}
