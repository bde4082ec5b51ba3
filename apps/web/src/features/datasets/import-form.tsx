"use client";

import { type ReactNode, useRef, useState } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Card, CardBody } from "@/components/card";
import { Columns } from "@/components/columns";
import { Failure } from "@/components/failure";
import { Field, Input } from "@/components/field";
import { FileDrop } from "@/components/file-drop";
import { FolderButton } from "@/components/folder-button";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Skeleton } from "@/components/skeleton";
import { formatCount } from "@/lib/format";

import { FormatExamples } from "./format-examples";
import { ImportBadRows } from "./import-bad-rows";
import { ImportFile } from "./import-file";
import { ImportProgress } from "./import-progress";
import { GraderChoice, ImportCounts } from "./import-summary";
import { ImportTable } from "./import-table";
import { SealingNote } from "./sealing-note";
import { SkillChoice } from "./skill-choice";
import type { Dataset } from "./types";
import { type ImportFlow, useImport } from "./use-import";
import { DATASETS_TRAIL } from "./with-dataset";

function FileStep({ flow }: { flow: ImportFlow }): ReactNode {
  const { readError, reading, awaited } = flow;
  if (reading) {
    return (
      <Card>
        <Skeleton />
      </Card>
    );
  }
  return (
    <div className="space-y-4">
      <Failure error={readError} />
      {awaited && (
        <Notice
          title={`Choose ${awaited} again to go on.`}
          action={
            <Button size="sm" onClick={flow.startAfresh}>
              Start afresh
            </Button>
          }
        >
          What you typed and chose for it is kept.
        </Notice>
      )}
      <FileDrop
        label="Dataset file"
        hint="CSV, TSV, xlsx, JSON, JSON Lines or YAML, or a zip of one with its files"
        onFile={flow.chooseFile}
        onFolder={flow.chooseFolder}
      />
      <div className="flex flex-wrap items-center justify-center gap-x-3 gap-y-2 text-text-2">
        If the cases attach files, give the folder that holds them all.
        <FolderButton label="Dataset folder" busy={false} onFolder={flow.chooseFolder} />
      </div>
      <Card>
        <FormatExamples />
      </Card>
    </div>
  );
}

/** The import form. With `dataset`, it imports a new version of that dataset. */
export function ImportForm({ dataset: given }: { dataset?: Dataset }): ReactNode {
  const [repeatsOnly, setRepeatsOnly] = useState(false);
  const table = useRef<HTMLDivElement>(null);
  const flow = useImport(given);
  const { dataset, newer, file, name, preview, choices, change } = flow;
  const taken = !dataset && preview?.existing?.name === name ? preview.existing : null;
  const ready = preview?.problem === null && (preview.badRowCount === 0 || choices.skipBadRows);
  const parent = dataset && { label: dataset.name, href: `/datasets/${dataset.id}` };

  function showRepeats(): void {
    setRepeatsOnly(true);
    table.current?.scrollIntoView({ block: "nearest" });
  }

  const nameField = (
    <div className="space-y-2">
      <Field
        label="Dataset name"
        error={taken && `A dataset has this name. Change it${taken.sameKind ? ", or add a version" : ""}.`}
      >
        <Input value={name} maxLength={200} onChange={(event) => flow.setName(event.target.value)} />
      </Field>
      {taken?.sameKind && (
        <Button size="sm" onClick={() => flow.addTo(taken.id)}>
          Make this its next version
        </Button>
      )}
    </div>
  );

  return (
    <>
      <PageHeader
        title={dataset ? "Import a new version" : "Import dataset"}
        breadcrumbs={parent ? [...DATASETS_TRAIL, parent] : DATASETS_TRAIL}
        description={`${preview ? "Check how the file was read." : "Choose a file of cases."} Nothing is saved until you import.`}
        actions={
          <>
            <ButtonLink href={parent?.href ?? "/datasets"} onClick={flow.abandon}>
              Cancel
            </ButtonLink>
            {preview && (
              <Button
                variant="primary"
                disabled={!ready}
                busy={flow.saving || flow.reading}
                onClick={flow.save}
              >
                {preview.caseCount > 0 ? `Import ${formatCount(preview.caseCount, "case")}` : "Import"}
              </Button>
            )}
          </>
        }
      />
      {(flow.reading || flow.saving) && <ImportProgress progressTag={flow.progressTag} sent={flow.sent} />}
      <Failure error={flow.saveError} className="mb-4" />
      {newer && (
        <Notice
          tone="warn"
          title={`${newer.author ?? "Someone"} has saved version ${newer.number} since you began.`}
          className="mb-4"
        >
          The new version will contain only this file's cases. Version {newer.number} stays in the list of
          versions.
        </Notice>
      )}
      {file ? (
        <Columns
          side={
            preview && (
              <Card>
                <CardBody className="space-y-3">
                  {!dataset && nameField}
                  {!dataset && <SkillChoice value={flow.skillId} onChange={flow.setSkillId} />}
                  <ImportCounts preview={preview} />
                </CardBody>
                <GraderChoice
                  preview={preview}
                  chosen={choices.grader}
                  onChange={(grader) => change({ grader })}
                />
                <SealingNote {...preview} />
              </Card>
            )
          }
        >
          <ImportFile file={file} flow={flow} onShowRepeats={showRepeats} />
          {preview && preview.badRowCount > 0 && (
            <ImportBadRows
              preview={preview}
              skip={choices.skipBadRows}
              onSkip={(skipBadRows) => change({ skipBadRows })}
            />
          )}
          {preview ? (
            <ImportTable
              ref={table}
              preview={preview}
              mapping={choices.mapping}
              onMapping={(mapping) => change({ mapping })}
              repeatsOnly={repeatsOnly && preview.repeatCount > 0}
              onRepeatsOnly={setRepeatsOnly}
            />
          ) : (
            <Card>{flow.reading ? <Skeleton /> : <FormatExamples />}</Card>
          )}
        </Columns>
      ) : (
        <FileStep flow={flow} />
      )}
    </>
  );
}
