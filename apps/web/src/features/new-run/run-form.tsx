"use client";

import { useMutation } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { Columns } from "@/components/columns";
import { Failure } from "@/components/failure";
import type { Run } from "@/features/runs/types";
import type { Library } from "@/features/runs/use-library";
import { useWorkspaceRouter } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";
import { useCatalog } from "../../lib/catalog";
import { methodsIn } from "../runs/tuning";
import { Advanced } from "./advanced";
import { AgentRow } from "./agent-row";
import { baselineOf, NO_SKILL } from "./baseline-choice";
import { BudgetRow } from "./budget-row";
import { blankDraft, type Draft, fitTo, toDraft, toTuning } from "./draft";
import { MethodRow } from "./method-row";
import { type ModelOption, pickModels } from "./models";
import { ModelsRow } from "./models-row";
import { PlanCard } from "./plan-card";
import { RivalsRow } from "./rivals-row";
import { DatasetRow, SkillRow } from "./source-rows";
import { usePlan } from "./use-plan";
import { useRunForm } from "./use-run-form";
import { useSources } from "./use-sources";

type RunFormProps = { library: Library; models: ModelOption[]; earlier?: Run };

export function RunForm({ library, models, earlier }: RunFormProps): ReactNode {
  const router = useWorkspaceRouter();
  const sources = useSources(library, earlier);
  const { skill, skillVersion, dataset, datasetVersion } = sources;
  const catalog = useCatalog();
  // With no language model, the form opens on a method that needs no optimizer.
  const usable = methodsIn(catalog, "task").find(
    (name) => models.length > 0 || !catalog.methods[name].optimizer.required,
  );
  const first = earlier
    ? toDraft(catalog, earlier.config)
    : blankDraft({ kind: "task", preset: "auto", method: usable ?? null });
  const { typed, chosen, askedRivals, change, forget } = useRunForm("new run", first, earlier);

  const draft = fitTo(catalog, typed, dataset?.kind ?? "task");
  const { kind, method } = draft;
  const picked = pickModels(catalog, models, chosen, method);
  const others = library.skills.filter(({ id, live }) => live && id !== skill?.id);
  const rivalSkillIds = others.map(({ id }) => id).filter((id) => askedRivals?.includes(id) ?? true);
  const baseline = baselineOf({ draft, ...sources });
  const targets = picked.targets.flatMap((target) => target?.model ?? []);
  const setUp = datasetVersion && {
    skillVersionId: skillVersion?.id,
    datasetVersionId: datasetVersion.id,
    method,
    targets: targets.length > 0 ? targets : undefined,
    optimizer: picked.optimizer === null ? null : picked.optimizer?.model,
    judge: picked.judge?.model,
    rivalSkillIds: kind === "trigger" ? rivalSkillIds : [],
    ...(baseline === NO_SKILL ? { withoutSkill: true } : { baselineVersionId: baseline || undefined }),
    tuning: toTuning(catalog, draft),
  };
  // Too many rival ids would not fit in the query's URL, and they change only the size of a prompt.
  const planState = usePlan(
    setUp && { ...setUp, rivalSkillIds: rivalSkillIds.length > 100 ? undefined : setUp.rivalSkillIds },
  );
  const start = useMutation(
    useTRPC().runs.start.mutationOptions({
      onSuccess({ runNumber }) {
        forget();
        router.push(`/runs/${runNumber}`);
      },
    }),
  );

  const { plan, needsJudge } = planState;
  const lacking = [
    !skillVersion && "a skill",
    !datasetVersion && "a dataset",
    picked.targets.includes(undefined) && "a target",
    picked.optimizer === undefined && "a language model as optimizer",
    needsJudge && !picked.judge && "a language model as judge",
  ].filter((what) => typeof what === "string");
  const bound = { draft, onChange: (changes: Partial<Draft>) => change({ typed: { ...draft, ...changes } }) };

  function submit(): void {
    if (!setUp || !skillVersion) return;
    start.mutate({
      ...setUp,
      skillVersionId: skillVersion.id,
      targets,
      optimizer: setUp.optimizer ?? null,
      judge: needsJudge ? setUp.judge : null,
    });
  }

  const planCard = (
    <PlanCard state={planState}>
      <Failure error={start.error} title="Not started." />
      {plan?.verdict && method !== null && dataset && dataset.openings > 0 && (
        <p className="text-sm text-text-2">
          These {plan.verdict.folds ? "cases" : "sealed cases"} have been opened{" "}
          {counted(dataset.openings, "time")}. The more often they are used, the more likely it is that a good
          verdict is luck.
        </p>
      )}
      {lacking.length > 0 && (
        <p className="text-sm text-text-2">It still needs {new Intl.ListFormat("en-GB").format(lacking)}.</p>
      )}
      <Button
        variant="primary"
        className="w-full"
        disabled={lacking.length > 0 || !plan || plan.cost.makesNoCall || planState.updating}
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
        {kind === "trigger" && (
          <RivalsRow
            others={others}
            chosen={rivalSkillIds}
            onChange={(ids) => change({ askedRivals: ids })}
          />
        )}
        <ModelsRow
          {...{ kind, method, needsJudge, ...picked }}
          options={models}
          onChange={(changes) => change({ chosen: { ...chosen, ...changes } })}
        />
        <AgentRow {...bound} plan={plan} />
        <BudgetRow {...bound} maxCalls={plan?.maxCalls} />
        <Advanced {...bound} />
      </Card>
    </Columns>
  );
}
