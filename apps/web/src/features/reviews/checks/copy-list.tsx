import Link from "next/link";
import type { ReactNode } from "react";

import type { Checks } from "../types";
import { Findings } from "./check-row";

export function CopyList({ copies }: Pick<Checks["copiedText"], "copies">): ReactNode {
  return (
    <Findings>
      {copies.map(({ kind, text, caseId, dataset }) => (
        <li key={`${dataset.versionId}:${caseId}`}>
          {kind === "keywords" && "The keywords "}“{text}”, from{" "}
          <Link
            href={{
              pathname: `/datasets/${dataset.id}`,
              query: { version: dataset.versionId, search: caseId },
            }}
            prefetch={false}
            className="link underline"
          >
            case {caseId} of {dataset.name}
          </Link>
        </li>
      ))}
    </Findings>
  );
}
