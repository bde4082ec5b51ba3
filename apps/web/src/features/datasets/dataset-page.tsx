"use client";

import { Play, Upload } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { ButtonLink } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { Columns } from "@/components/columns";
import { FileWarnings } from "@/components/file-warnings";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Stat, Stats } from "@/components/stat";
import { VersionList } from "@/components/version-list";
import { formatCount, formatNumber } from "@/lib/format";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";

import { CasesCard } from "./cases-card";
import { GRADERS } from "./graders";
import { SealingNote } from "./sealing-note";
import type { Dataset, DatasetVersion } from "./types";
import { DATASETS_TRAIL, WithDataset } from "./with-dataset";

type Selection = { dataset: Dataset; version: DatasetVersion };

function Counts({ dataset, version }: Selection): ReactNode {
  const { caseCount, runnableCount, sealedCount, grader, labelCount } = version;
  return (
    <Card>
      <Stats>
        <Stat
          label="Cases"
          value={formatNumber(caseCount)}
          note={runnableCount < caseCount && `${formatNumber(runnableCount)} can be run`}
        />
        {dataset.kind === "trigger" ? (
          <Stat
            label="Should trigger"
            value={formatNumber(version.shouldTriggerCount)}
            note={`of ${formatNumber(caseCount)}`}
          />
        ) : (
          <Stat
            label="Grader"
            value={runnableCount > 0 ? GRADERS[grader ?? "terms"].label : "None"}
            note={labelCount > 0 && formatCount(labelCount, "label")}
          />
        )}
        <Stat label="Sealed" value={formatNumber(sealedCount)} note={`of ${formatNumber(runnableCount)}`} />
        <Stat
          label="Sealed cases opened"
          value={formatCount(dataset.openings, "time")}
          note="in any version"
        />
      </Stats>
      <FileWarnings warnings={version.warnings} />
      <SealingNote {...version} />
    </Card>
  );
}

function Actions({ dataset, version }: Selection): ReactNode {
  const canWrite = useCan("datasets:write");
  const canRun = useCan("runs:write");
  const older = version.id === dataset.latest.id ? "" : `&datasetVersion=${version.id}`;
  return (
    <>
      {canWrite && (
        <ButtonLink href={`/datasets/import?dataset=${dataset.id}`} icon={Upload}>
          Upload a new version
        </ButtonLink>
      )}
      {canRun && (
        <ButtonLink href={`/runs/new?dataset=${dataset.id}${older}`} variant="primary" icon={Play}>
          New run
        </ButtonLink>
      )}
    </>
  );
}

function DatasetView({ dataset }: { dataset: Dataset }): ReactNode {
  const [asked] = useUrlState("version", dataset.latest.id);
  const version = dataset.versions.find(({ id }) => id === asked) ?? dataset.latest;
  return (
    <>
      <PageHeader
        title={dataset.name}
        breadcrumbs={DATASETS_TRAIL}
        badge={<Badge>Version {version.number}</Badge>}
        description={`From ${version.fileName}`}
        actions={<Actions dataset={dataset} version={version} />}
      />
      <Columns
        side={
          <Card>
            <CardHeader title="Versions" />
            <VersionList
              versions={dataset.versions}
              selectedId={version.id}
              onSelect={(id) => setUrlState({ version: id, from: null })}
              detail={({ caseCount, fileName }) => `${formatCount(caseCount, "case")} · ${fileName}`}
            />
          </Card>
        }
      >
        {version.id !== asked && (
          <Notice tone="warn">
            The link names a version that this dataset does not have. This is its latest.
          </Notice>
        )}
        <Counts dataset={dataset} version={version} />
        <CasesCard key={version.id} versionId={version.id} />
      </Columns>
    </>
  );
}

export function DatasetPage({ id }: { id: string }): ReactNode {
  return <WithDataset id={id}>{(dataset) => <DatasetView dataset={dataset} />}</WithDataset>;
}
