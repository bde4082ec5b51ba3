import { FileText } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card, CardFooter } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { FileWarnings } from "@/components/file-warnings";
import { FolderButton } from "@/components/folder-button";
import { Notice } from "@/components/notice";
import { Choice } from "@/features/new-run/choice";
import { errorMessage, errorStatus } from "@/lib/errors";
import { formatBytes, formatCount } from "@/lib/format";

import { describeReading, ImportSettings } from "./import-settings";
import type { ImportFlow } from "./use-import";

const ABOUT_REPEATS = ["duplicates", "conflicting-expected", "conflicting-splits"];

/** Warnings that a different read setting could fix, each with the label of the button that opens the settings. */
const SETTLED_BY: Record<string, string> = {
  "title-rows": "Change the header",
  "no-header": "Choose a header",
  "unread-sheets": "Choose a sheet",
  "windows-1252": "Change the encoding",
};

type ImportFileProps = { file: File; flow: ImportFlow; onShowRepeats(): void };

/** Shows how the file was read, or why it could not be, with controls to read it differently. */
export function ImportFile({ file, flow, onShowRepeats }: ImportFileProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(false);
  const { preview, readError, choices } = flow;
  const corrected = Object.values(choices.settings).some(Boolean);
  const hasOptions = preview?.columns.some(({ role }) => role === "option") ?? false;
  const canSkipChecks = preview?.warnings.some(({ code }) => code === "unsupported-checks");
  const needsFiles = file.name.endsWith(".zip") || preview?.columns.some(({ role }) => role === "files");
  const { suite, suites = [] } = preview?.archive ?? {};
  // A role that is kept from an earlier file may be for a column that this one lacks.
  const warnings = preview?.warnings.filter(({ code }) => code !== "absent-columns") ?? [];

  function remedy({ code }: { code: string }): ReactNode {
    const label = ABOUT_REPEATS.includes(code) ? "Show rows" : !open && SETTLED_BY[code];
    return (
      label && (
        <button
          type="button"
          className="link"
          onClick={code in SETTLED_BY ? () => setOpen(true) : onShowRepeats}
        >
          {label}
        </button>
      )
    );
  }

  return (
    <Card>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
        <div className="flex min-w-0 grow items-center gap-2.5">
          <FileText className="text-text-2" />
          <div className="min-w-0">
            <h2 className="wrap-anywhere font-medium">{file.name}</h2>
            <p className="text-sm text-text-3">
              {formatBytes(file.size)}
              {suites.length === 1 && suite !== "." && ` · ${suite}`}
              {preview &&
                ` · ${formatCount(preview.rowCount, "row")} · ${formatCount(preview.columns.length, "column")}`}
            </p>
          </div>
        </div>
        {preview && (
          <p className="flex flex-wrap items-center gap-1.5 text-sm text-text-3">
            {corrected ? "Read as" : "Detected"}
            {describeReading(preview.detected).map((fact) => (
              <Badge key={fact}>{fact}</Badge>
            ))}
          </p>
        )}
        <div className="flex flex-wrap gap-2">
          <Button size="sm" aria-expanded={open} onClick={() => setOpen(!open)}>
            {preview || corrected ? "Change" : "Read it another way"}
          </Button>
          <Button size="sm" onClick={() => picker.current?.click()}>
            Replace file
          </Button>
          {needsFiles && (
            <FolderButton label="Dataset folder" busy={flow.reading} onFolder={flow.chooseFolder} />
          )}
        </div>
        <input
          ref={picker}
          hidden
          type="file"
          aria-label="Dataset file"
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            // Otherwise choosing the same file again, after fixing it, would do nothing.
            target.value = "";
            if (chosen) flow.chooseFile(chosen);
          }}
        />
      </div>
      {suites.length > 1 && (
        <div className="px-4 py-3">
          <Choice
            label="Dataset to import"
            hint={`These files hold ${suites.length} datasets.`}
            options={suites.map((path) => ({ id: path, name: path }))}
            value={choices.suite ?? suite}
            onChange={(path) => flow.change({ suite: path, settings: {}, mapping: {} })}
          />
        </div>
      )}
      {open && (
        <ImportSettings
          detected={flow.lastDetected}
          hasOptions={hasOptions}
          settings={choices.settings}
          onChange={flow.readAs}
        />
      )}
      {flow.carriedFrom && (
        <Notice
          flush
          action={
            <Button size="sm" onClick={flow.startAfresh}>
              Start afresh
            </Button>
          }
        >
          The column roles and other choices made for {flow.carriedFrom} are applied to this file too.
        </Notice>
      )}
      {readError && (
        <Notice
          tone="bad"
          flush
          title={`${file.name} could not be read.`}
          action={
            (errorStatus(readError) ?? 500) >= 500 && (
              <Button size="sm" onClick={flow.readAgain}>
                Try again
              </Button>
            )
          }
        >
          {errorMessage(readError)}
        </Notice>
      )}
      {preview?.problem && (
        <Notice
          tone="bad"
          flush
          action={
            hasOptions &&
            !open && (
              <Button size="sm" onClick={() => setOpen(true)}>
                Open the settings
              </Button>
            )
          }
        >
          {preview.problem}
        </Notice>
      )}
      <FileWarnings warnings={warnings} action={remedy} />
      {(canSkipChecks || choices.skipUnsupportedChecks) && (
        <CardFooter>
          <Checkbox
            className="text-base text-text"
            label="Skip unsupported checks"
            checked={choices.skipUnsupportedChecks}
            onChange={({ target }) => flow.change({ skipUnsupportedChecks: target.checked })}
          />
        </CardFooter>
      )}
    </Card>
  );
}
