import type { ReactNode } from "react";

import { Link } from "@/components/link";
import { Notice } from "@/components/notice";

import type { Checks } from "../types";
import { Findings } from "./check-row";

type Copies = Pick<Checks["copiedText"], "copies">;

export function CopyList({ copies }: Copies): ReactNode {
  return (
    <Findings>
      {copies.map(({ kind, text, file, caseId, dataset, deleted }) => (
        <li key={`${dataset.versionId}:${caseId}:${text}`}>
          {kind === "keywords" && "The keywords "}“{text}”{file && ` in ${file}`}, from{" "}
          {deleted ? (
            `case ${caseId} of ${dataset.name}, which has been deleted`
          ) : (
            <Link
              href={`/datasets/${dataset.id}?${new URLSearchParams({ version: dataset.versionId, search: caseId })}`}
              className="link underline"
            >
              case {caseId} of {dataset.name}
            </Link>
          )}
        </li>
      ))}
    </Findings>
  );
}

/** Flags copied text beside the diff that adds it. */
export function CopiedNotice({ copies }: Copies): ReactNode {
  return (
    copies.length > 0 && (
      <Notice flush tone="warn" title="Copied from the dataset." className="bg-warn-bg text-sm">
        <CopyList copies={copies} />
      </Notice>
    )
  );
}
