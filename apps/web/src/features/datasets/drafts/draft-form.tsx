"use client";

import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { FEWEST_CASES_TO_FOLD, FEWEST_CASES_TO_SEAL } from "@whetstone/core/limits";
import { describeDrafting } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { DialogActions } from "@/components/dialog";
import { Field, Input, Select, Textarea } from "@/components/field";
import { Notice } from "@/components/notice";
import { Choice, Missing } from "@/features/new-run/choice";
import type { ModelOption } from "@/features/new-run/models";
import type { Skill } from "@/features/skills/types";
import { errorMessage } from "@/lib/errors";
import { formatCount } from "@/lib/format";
import { type Inputs, type Outputs, useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";
import { useCan } from "@/lib/viewer";

import type { Dataset } from "../types";

const USUAL_COUNT = 10;
const MOST_AT_ONCE = FEWEST_CASES_TO_SEAL;
const PLAN_DELAY_MS = 250;

export type DraftRequest = Inputs["cases"]["draft"];

/** What a person has changed in the form. */
export type DraftChoices = Partial<Record<"skillId" | "modelKey" | "count" | "focus" | "aim", string>>;

type DraftFormProps = {
  dataset: Dataset;
  waiting: number;
  skills: Skill[];
  models: ModelOption[];
  /** The previous request, which supplies the form's defaults. */
  earlier: DraftRequest | undefined;
  suggested: Outputs["cases"]["draftSkill"];
  choices: DraftChoices;
  onChoose(choices: DraftChoices): void;
  onStart(request: DraftRequest): void;
  onClose(): void;
};

/** A choice of aim is empty, this, or `RIVAL` and a skill's name. */
const UNCOVERED = "uncovered";
const RIVAL = "rival:";

function describePlan(plan: Outputs["cases"]["draftPlan"]): string {
  const { mostCalls, examples, references, sections } = plan;
  const cost = describeDrafting(plan, "The cost is unknown, since this model has no price in Settings.");
  const skill = references > 0 ? `the skill with ${formatCount(references, "reference")}` : "the skill";
  const aimed = sections.length > 0 ? ` It aims at these sections: ${sections.join("; ")}.` : "";
  const shown =
    examples === 0
      ? `The model sees ${skill}, and none of the cases.`
      : `The model sees ${skill} and ${formatCount(examples, "case")}, which can then never be sealed. It sees no sealed case.`;
  return `Drafting takes one call, or ${mostCalls} if the reply is unusable. ${cost} ${shown}${aimed}`;
}

export function DraftForm({
  dataset,
  waiting,
  skills,
  models,
  earlier,
  suggested,
  choices,
  onChoose,
  onStart,
  onClose,
}: DraftFormProps): ReactNode {
  const canConnect = useCan("connections:write");
  const sources = skills.map(({ id, name, live, latest }) => ({ id, name, versionId: (live ?? latest).id }));
  const lacking = FEWEST_CASES_TO_FOLD - dataset.latest.runnableCount - waiting;
  const lastModel = models.find(
    ({ model }) =>
      model.connectionId === earlier?.model.connectionId && model.modelId === earlier.model.modelId,
  );
  const lastSkill = sources.find(({ versionId }) => versionId === earlier?.skillVersionId);
  const typed = {
    skillId: suggested.skillId ?? lastSkill?.id ?? "",
    modelKey: (lastModel ?? models[0])?.id,
    count: String(Math.min(Math.max(lacking, USUAL_COUNT), MOST_AT_ONCE)),
    focus: earlier?.focus ?? "",
    aim: "",
    ...choices,
  };
  const rivals =
    dataset.kind === "trigger" ? skills.filter(({ id, live }) => live && id !== typed.skillId) : [];
  // Choosing another skill can make the chosen rival the skill itself.
  if (typed.aim.startsWith(RIVAL) && !rivals.some(({ name }) => RIVAL + name === typed.aim)) typed.aim = "";
  const change = (changes: DraftChoices): void => onChoose({ ...choices, ...changes });

  const asked = JSON.stringify(typed);
  const lastAsked = useSettled(asked, PLAN_DELAY_MS);
  const settled: typeof typed = JSON.parse(lastAsked);
  const { focus, aim } = settled;
  const aimed = {
    ...(aim === UNCOVERED && { uncovered: true }),
    ...(aim.startsWith(RIVAL) && { nearMissesOf: aim.slice(RIVAL.length) }),
  };
  const skillVersionId = sources.find(({ id }) => id === settled.skillId)?.versionId;
  const model = models.find(({ id }) => id === settled.modelKey)?.model;
  const request =
    skillVersionId && model
      ? { datasetId: dataset.id, skillVersionId, model, focus, ...aimed, count: Number(settled.count) || 0 }
      : undefined;
  const plan = useQuery(
    useTRPC().cases.draftPlan.queryOptions(request ?? skipToken, {
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  // Drafting can start only when the plan shown matches what is in the form.
  const ready = lastAsked === asked && plan.isSuccess && !plan.isPlaceholderData;
  const hasSkill = sources.some(({ id }) => id === typed.skillId);
  const skillHint =
    suggested.named !== null && !hasSkill
      ? `The dataset is for “${suggested.named}”, and this workspace has no skill of that name.`
      : "The model sees this skill's live version.";

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (ready && request) onStart(request);
      }}
    >
      <div className="space-y-4">
        {sources.length === 0 ? (
          <Missing what="skill" href="/skills/new">
            Upload or write one
          </Missing>
        ) : (
          <Field label="Skill" hint={skillHint}>
            <Select
              value={hasSkill ? typed.skillId : ""}
              onChange={({ target }) => change({ skillId: target.value })}
            >
              {!hasSkill && <option value="">Choose…</option>}
              {sources.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        )}
        {models.length === 0 ? (
          <Missing what="connection to a language model" href="/settings/connections">
            {canConnect ? "Add one" : "Ask an admin to add one"}
          </Missing>
        ) : (
          <Choice
            label="Model"
            options={models}
            value={typed.modelKey}
            onChange={(id) => change({ modelKey: id })}
          />
        )}
        <Field label="How many" hint={`Up to ${MOST_AT_ONCE} at a time.`}>
          <Input
            inputMode="numeric"
            value={typed.count}
            onChange={({ target }) => change({ count: target.value })}
          />
        </Field>
        <Field label="Aim at">
          <Select value={typed.aim} onChange={({ target }) => change({ aim: target.value })}>
            <option value="">Anything that the cases miss</option>
            <option value={UNCOVERED}>Sections that no case exercises</option>
            {rivals.map(({ id, name }) => (
              <option key={id} value={RIVAL + name}>
                Near misses of {name}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="What to cover" hint="Optional. Such as: requests that leave out a needed detail.">
          <Textarea
            rows={2}
            maxLength={500}
            value={typed.focus}
            onChange={({ target }) => change({ focus: target.value })}
          />
        </Field>
        <div aria-live="polite">
          {plan.error ? (
            <Notice tone="bad">{errorMessage(plan.error)}</Notice>
          ) : (
            request && <Notice>{plan.data ? describePlan(plan.data) : "Working out the cost…"}</Notice>
          )}
        </div>
      </div>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" disabled={!ready} busy={false}>
          Start drafting
        </Button>
      </DialogActions>
    </form>
  );
}
