"use client";

import { type ReactNode, useRef, useState } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Card, CardBody } from "@/components/card";
import { Columns } from "@/components/columns";
import { Field, Input } from "@/components/field";
import { FileDrop } from "@/components/file-drop";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Skeleton } from "@/components/skeleton";
import { errorMessage } from "@/lib/errors";
import { formatCount } from "@/lib/format";

import { FormatExamples } from "./format-examples";
import { ImportBadRows } from "./import-bad-rows";
import { ImportFile } from "./import-file";
import { ImportProgress } from "./import-progress";
import { GraderChoice, ImportCounts } from "./import-summary";
import { ImportTable } from "./import-table";
import { SealingNote } from "./sealing-note";
import type { Dataset } from "./types";
import { type ImportFlow, useImport } from "./use-import";
import { DATASETS_TRAIL } from "./with-dataset";

type Named = Pick<Dataset, "id" | "name">;

function FileStep({ flow }: { flow: ImportFlow }): ReactNode {
  const { readError, reading } = flow;
  if (reading) {
    return (
      <Card>
        <Skeleton />
      </Card>
    );
  }
  return (
    <div className="space-y-4">
      {readError && <Notice tone="bad">{errorMessage(readError)}</Notice>}
      <FileDrop
        label="Dataset file"
        hint="CSV, TSV, xlsx, JSON, JSON Lines or YAML"
        onFile={flow.chooseFile}
      />
      <Card>
        <FormatExamples />
      </Card>
    </div>
  );
}

/** With `dataset`, it imports a new version of that one. */
export function ImportForm({ dataset: given }: { dataset?: Named }): ReactNode {
  const [dataset, setDataset] = useState(given);
  const [typedName, setName] = useState<string>();
  const [repeatsOnly, setRepeatsOnly] = useState(false);
  const table = useRef<HTMLDivElement>(null);
  const flow = useImport(dataset?.id);
  const { file, preview, choices, change } = flow;
  const name = typedName ?? preview?.suggestedName ?? "";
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
        <Input value={name} maxLength={200} onChange={(event) => setName(event.target.value)} />
      </Field>
      {taken?.sameKind && (
        <Button size="sm" onClick={() => setDataset(taken)}>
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
            <ButtonLink href={parent?.href ?? "/datasets"}>Cancel</ButtonLink>
            {preview && (
              <Button
                variant="primary"
                disabled={!ready}
                busy={flow.saving || flow.reading}
                onClick={() => flow.save(name)}
              >
                {preview.caseCount > 0 ? `Import ${formatCount(preview.caseCount, "case")}` : "Import"}
              </Button>
            )}
          </>
        }
      />
      {(flow.reading || flow.saving) && <ImportProgress progressTag={flow.progressTag} />}
      {flow.saveError && (
        <Notice tone="bad" title="Not imported." className="mb-4">
          {errorMessage(flow.saveError)}
        </Notice>
      )}
      {file ? (
        <Columns
          side={
            preview && (
              <Card>
                <CardBody className="space-y-3">
                  {!dataset && nameField}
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
