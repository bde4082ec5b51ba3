"use client";

import { useQuery } from "@tanstack/react-query";
import { FEWEST_CASES_TO_FOLD } from "@whetstone/core/limits";
import { Bot, Play, Upload } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Button, ButtonLink } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { Columns } from "@/components/columns";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Tabs } from "@/components/tabs";
import { VersionList } from "@/components/version-list";
import { DeleteButton } from "@/features/deletion/delete-button";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useKept } from "@/lib/use-kept";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";

import { CasesCard } from "./browse/cases-card";
import { ChangesCard } from "./browse/changes-card";
import { ExportCard } from "./browse/export-card";
import { CountsCard } from "./counts-card";
import { DatasetContext } from "./dataset-context";
import { DraftDialog } from "./drafts/draft-dialog";
import type { DraftChoices } from "./drafts/draft-form";
import { DraftsCard } from "./drafts/drafts-card";
import { useDrafting } from "./drafts/use-drafting";
import { CaseEditor } from "./edit/case-editor";
import { ClashesCard } from "./edit/clashes-card";
import type { OpenCase } from "./edit/open-case";
import { SaveBar } from "./edit/save-bar";
import { usePending } from "./edit/use-pending";
import { SkillCard } from "./skill-card";
import type { Dataset, Selection } from "./types";
import { sourceOf } from "./version-words";
import { DATASETS_TRAIL, WithDataset } from "./with-dataset";

/** Clears the URL's list positions, which mean nothing in another version. */
const FIRST_PAGES = { from: null, after: null, base: null };

function Actions({ dataset, version, runFirst }: Selection & { runFirst: boolean }): ReactNode {
  const canWrite = useCan("datasets:write");
  const canRun = useCan("runs:write");
  const older = version.id === dataset.latest.id ? "" : `&datasetVersion=${version.id}`;
  return (
    <>
      <DeleteButton datasetId={dataset.id} name={dataset.name} />
      {canWrite && (
        <ButtonLink href={`/datasets/import?dataset=${dataset.id}`} icon={Upload}>
          Upload a new version
        </ButtonLink>
      )}
      {canRun && (
        <ButtonLink
          href={`/runs/new?dataset=${dataset.id}${older}`}
          variant={runFirst ? "primary" : "secondary"}
          icon={Play}
        >
          New run
        </ButtonLink>
      )}
    </>
  );
}

function Side({ dataset, version }: Selection): ReactNode {
  return (
    <>
      <Card>
        <CardHeader title="Versions" />
        <VersionList
          versions={dataset.versions}
          selectedId={version.id}
          onSelect={(id) => setUrlState({ version: id, ...FIRST_PAGES })}
          detail={(each) => `${formatCount(each.caseCount, "case")} · ${sourceOf(each)}`}
        />
      </Card>
      <SkillCard dataset={dataset} />
      <ExportCard version={version} />
    </>
  );
}

function DatasetView({ dataset }: { dataset: Dataset }): ReactNode {
  const [asked] = useUrlState("version", dataset.latest.id);
  const version = dataset.versions.find(({ id }) => id === asked) ?? dataset.latest;
  const selection = { dataset, version };
  const canWrite = useCan("datasets:write");
  const { data: facets } = useQuery(useTRPC().cases.facets.queryOptions({ datasetVersionId: version.id }));
  const drafting = useDrafting(dataset.id);
  const pending = usePending(dataset, drafting.drafts.data);
  const [open, onOpen, closeCase] = useKept<OpenCase | null>(`open case of dataset ${dataset.id}`, null);
  const [asking, setAsking] = useKept(`drafting dialog of dataset ${dataset.id}`, false);
  const [choices, setChoices, forgetChoices] = useKept<DraftChoices>(
    `drafting for dataset ${dataset.id}`,
    {},
  );
  const editing = { pending, onOpen };

  const unsaved = canWrite && pending.changes.length > 0;
  const waiting = drafting.drafts.data?.items.length ?? 0;
  const tooSmall =
    canWrite &&
    version.id === dataset.latest.id &&
    version.detectableGain === null &&
    Math.min(version.runnableCount, version.questionCount) < FEWEST_CASES_TO_FOLD;
  const askButton = (primary: boolean): ReactNode =>
    canWrite && (
      <Button
        variant={primary ? "primary" : "secondary"}
        icon={Bot}
        busy={drafting.underWay}
        onClick={() => setAsking(true)}
      >
        Draft more cases
      </Button>
    );
  const tabs = [
    {
      id: "cases",
      label: "Cases",
      count: version.caseCount,
      content: <CasesCard key={version.id} {...selection} {...editing} facets={facets} />,
    },
    {
      id: "drafts",
      label: "Drafts",
      count: waiting || undefined,
      content: <DraftsCard datasetId={dataset.id} drafting={drafting} {...editing} />,
    },
    { id: "changes", label: "Changes", content: <ChangesCard {...selection} /> },
  ];
  return (
    <>
      <PageHeader
        title={dataset.name}
        breadcrumbs={DATASETS_TRAIL}
        badge={<Badge>Version {version.number}</Badge>}
        description={version.fileName ? `From ${version.fileName}` : sourceOf(version)}
        actions={
          <>
            {!tooSmall && askButton(false)}
            <Actions {...selection} runFirst={!unsaved && !tooSmall} />
          </>
        }
      />
      <Columns side={<Side {...selection} />}>
        {version.id !== asked && (
          <Notice tone="warn">
            The link names a version that this dataset does not have. The latest version is shown instead.
          </Notice>
        )}
        <CountsCard {...selection} facets={facets} grow={tooSmall && askButton(!unsaved)} />
        {canWrite && <ClashesCard {...editing} />}
        <Tabs label="Dataset" tabs={tabs} />
        <div className="sticky bottom-3 z-10 space-y-2 empty:hidden">
          {pending.news && (
            <div role="status" className="rounded-md bg-bg shadow-lg">
              <Notice
                tone="good"
                action={
                  <Button size="sm" onClick={pending.dismissNews}>
                    Dismiss
                  </Button>
                }
              >
                {pending.news}
              </Notice>
            </div>
          )}
          {unsaved && (
            <SaveBar
              datasetId={dataset.id}
              {...editing}
              onSaved={() => setUrlState({ version: null, tab: "changes", show: null, ...FIRST_PAGES })}
            />
          )}
        </div>
      </Columns>
      {canWrite && open && (
        <CaseEditor key={open.key} {...{ open, pending, drafting, facets }} onClose={closeCase} />
      )}
      {canWrite && asking && (
        <DraftDialog
          dataset={dataset}
          waiting={waiting}
          earlier={drafting.request}
          choices={choices}
          onChoose={setChoices}
          onStart={(request) => {
            drafting.start(request, forgetChoices);
            setAsking(false);
            setUrlState({ tab: "drafts" });
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function DatasetPage({ id }: { id: string }): ReactNode {
  return (
    <DatasetContext value={id}>
      <WithDataset id={id}>{(dataset) => <DatasetView key={dataset.id} dataset={dataset} />}</WithDataset>
    </DatasetContext>
  );
}
