import type { CaseKind } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { GRADERS } from "@/features/datasets/graders";
import type { DatasetVersion } from "@/features/datasets/types";
import type { Library } from "@/features/runs/use-library";
import { formatNumber } from "@/lib/format";
import { setUrlState } from "@/lib/use-url-state";

import { Choice, Missing } from "./choice";
import { FormRow } from "./form-row";
import type { Sources } from "./use-sources";

export function SkillRow({ skills, skill, skillVersion }: Pick<Library, "skills"> & Sources): ReactNode {
  return (
    <FormRow title="Skill">
      {skills.length === 0 ? (
        <Missing what="skill" href="/skills/new">
          Upload or write one
        </Missing>
      ) : (
        <Choice
          label="Skill name"
          hint={skill?.description && <span className="line-clamp-1">{skill.description}</span>}
          options={skills}
          value={skill?.id}
          onChange={(id) => setUrlState({ skill: id, version: null })}
        />
      )}
      {skill && (
        <Choice
          label="Version to start from"
          hint={skillVersion?.note}
          options={skill.versions.map(({ id, number, live }) => ({
            id,
            name: `Version ${number}${live ? " (live)" : ""}`,
          }))}
          value={skillVersion?.id}
          onChange={(id) => setUrlState({ skill: skill.id, version: id })}
        />
      )}
    </FormRow>
  );
}

function describeCases(kind: CaseKind, version: DatasetVersion): string {
  const { caseCount, labelCount, grader, shouldTriggerCount } = version;
  if (kind === "trigger") {
    return `${counted(caseCount, "query", "queries")} · ${formatNumber(shouldTriggerCount)} should trigger`;
  }
  const labels = labelCount > 0 && counted(labelCount, "label");
  const grading = grader ? `${GRADERS[grader].label} grader` : "graded by each case's own checks";
  return [counted(caseCount, "case"), labels, grading].filter(Boolean).join(" · ");
}

export function DatasetRow({
  datasets,
  dataset,
  datasetVersion,
}: Pick<Library, "datasets"> & Sources): ReactNode {
  return (
    <FormRow title="Dataset">
      {datasets.length === 0 ? (
        <Missing what="dataset" href="/datasets/import">
          Import one
        </Missing>
      ) : (
        <Choice
          label="Dataset name"
          hint={dataset && datasetVersion && describeCases(dataset.kind, datasetVersion)}
          options={datasets}
          value={dataset?.id}
          onChange={(id) => setUrlState({ dataset: id, datasetVersion: null })}
        />
      )}
      {dataset && (
        <Choice
          label="Dataset version"
          hint={datasetVersion?.grader && GRADERS[datasetVersion.grader].rule}
          options={dataset.versions.map(({ id, number }) => ({
            id,
            name: `Version ${number}${id === dataset.latest.id ? " (latest)" : ""}`,
          }))}
          value={datasetVersion?.id}
          onChange={(id) => setUrlState({ dataset: dataset.id, datasetVersion: id })}
        />
      )}
    </FormRow>
  );
}
