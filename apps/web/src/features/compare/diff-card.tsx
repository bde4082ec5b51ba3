import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { DocumentName, Documents } from "@whetstone/core";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { QueryState } from "@/components/query-state";
import { Segments } from "@/components/segments";
import { FileDiffs } from "@/features/runs/changes/file-diffs";
import { type FileDifference, useFileDifferences } from "@/features/runs/changes/use-file-differences";
import { DOCUMENT_NAMES } from "@/features/runs/run/candidates";
import type { Run } from "@/features/runs/types";
import { useTRPC } from "@/lib/trpc";
import { useUrlState } from "@/lib/use-url-state";
import { pairsOf } from "./pairs";
import type { View } from "./types";
import { nameRun } from "./wording";

function Diffs({
  before,
  after,
  files,
}: Record<"before" | "after", Documents> & { files: FileDifference[] }): ReactNode {
  const changed = (Object.keys(DOCUMENT_NAMES) as DocumentName[]).filter(
    (name) => before[name] !== after[name],
  );
  if (changed.length + files.length === 0)
    return <p className="px-4 py-3 text-text-3">Both runs have the same text.</p>;
  const documents = changed.map((name) => (
    <div key={name}>
      <h3 className="border-b bg-bg-subtle px-4 py-1.5 font-medium text-sm text-text-3">
        {DOCUMENT_NAMES[name]}
      </h3>
      <DiffView before={before[name] ?? ""} after={after[name] ?? ""} />
    </div>
  ));
  return (
    <>
      {documents}
      <FileDiffs files={files} />
    </>
  );
}

function useBest({ number, best }: Run): UseQueryResult<{ documents: Documents }, { message: string }> {
  return useQuery(
    useTRPC().runs.candidate.queryOptions({ runNumber: number, candidate: best }, { staleTime: Infinity }),
  );
}

export function DiffCard(view: View): ReactNode {
  const [asked, choose] = useUrlState("diff");
  const { baseline } = view;
  const others = view.columns.flatMap(({ run, claim }) => (claim ? [run] : []));
  const usual = pairsOf(view).find(({ claim }) => !claim.sameDocuments)?.run ?? others[0];
  const run = others.find(({ number }) => String(number) === asked) ?? usual ?? baseline;
  const [before, after] = [useBest(baseline), useBest(run)];
  const files = useFileDifferences(
    { runNumber: baseline.number, candidate: baseline.best },
    { runNumber: run.number, candidate: run.best },
  );
  const choice = others.length > 1 && (
    <Segments
      label="The run to compare with the baseline"
      options={others.map((other) => ({ value: String(other.number), text: nameRun(other) }))}
      value={String(run.number)}
      onChange={choose}
    />
  );
  return (
    <Card role="region" aria-label="Best documents">
      <CardHeader
        title="Best documents"
        note={`From ${nameRun(baseline)} to ${nameRun(run)}`}
        actions={choice}
      />
      <QueryState key={`${baseline.number}-${run.number}`} query={before}>
        {(old) => (
          <QueryState query={after}>
            {({ documents }) => (
              <QueryState query={files}>
                {(differences) => <Diffs before={old.documents} after={documents} files={differences} />}
              </QueryState>
            )}
          </QueryState>
        )}
      </QueryState>
    </Card>
  );
}
