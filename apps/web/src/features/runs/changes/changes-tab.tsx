"use client";

import { useQuery } from "@tanstack/react-query";
import type { DocumentName, Documents } from "@whetstone/core";
import { FileDiff } from "lucide-react";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { EmptyState } from "@/components/empty-state";
import { Field, Select } from "@/components/field";
import { QueryState } from "@/components/query-state";
import { RequestReviewButton } from "@/features/reviews/request-review-button";
import { useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { OutcomeBadge } from "../overview/outcome-badge";
import { candidateOptions, DOCUMENT_NAMES, nameCandidate } from "../run/candidates";
import { isActive } from "../status";
import { DescriptionCard } from "../triggers/description-card";
import type { Run } from "../types";
import { toCount } from "../url-values";
import { FileDiffs } from "./file-diffs";
import { type FileDifference, useFileDifferences } from "./use-file-differences";

type DiffsProps = Record<"before" | "after", Documents> & { files: FileDifference[] };

function DocumentDiffs({ before, after, files }: DiffsProps): ReactNode {
  const names = (Object.keys(DOCUMENT_NAMES) as DocumentName[]).filter((name) =>
    name === "description" || files.length > 0 ? before[name] !== after[name] : before[name] !== null,
  );
  const documents = names.map((name) => (
    <Card key={name} role="region" aria-label={`Changes to the ${name}`}>
      <CardHeader
        title={DOCUMENT_NAMES[name]}
        note={name === "skill" && "SKILL.md. Line numbers start after its frontmatter"}
      />
      <DiffView before={before[name] ?? ""} after={after[name] ?? ""} />
    </Card>
  ));
  return (
    <>
      {documents}
      {files.length > 0 && (
        <Card>
          <CardHeader
            title="Other files"
            note={before.skill === after.skill && "The body of SKILL.md is unchanged"}
          />
          <FileDiffs files={files} />
        </Card>
      )}
    </>
  );
}

function CandidateDiff({ runNumber, from, to }: Record<"runNumber" | "from" | "to", number>): ReactNode {
  const { candidate } = useTRPC().runs;
  const before = useQuery(candidate.queryOptions({ runNumber, candidate: from }, { staleTime: Infinity }));
  const after = useQuery(candidate.queryOptions({ runNumber, candidate: to }, { staleTime: Infinity }));
  const others = useFileDifferences({ runNumber, candidate: from }, { runNumber, candidate: to });
  return (
    <QueryState query={before}>
      {(parent) => (
        <QueryState query={after}>
          {({ documents }) => (
            <QueryState query={others}>
              {(files) => (
                <DocumentDiffs
                  key={`${from}-${to}`}
                  before={parent.documents}
                  after={documents}
                  files={files}
                />
              )}
            </QueryState>
          )}
        </QueryState>
      )}
    </QueryState>
  );
}

export function ChangesTab({ run }: { run: Run }): ReactNode {
  const asked = toCount(useUrlState("candidate")[0]);
  const chosen = run.candidates.find(({ number }) => number > 0 && number === asked);
  const options = candidateOptions(run);
  const to = chosen?.number ?? run.best;
  return (
    <div className="space-y-4">
      {options.length > 0 && (
        <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
          <Field label="Compare" className="w-80 max-w-full">
            <Select
              value={chosen?.number ?? ""}
              onChange={(event) => setUrlState({ candidate: event.target.value || null, casesAfter: null })}
            >
              <option value="">The best version against the original</option>
              {options.map(([value, label]) => (
                <option key={value} value={value}>
                  {label}, against its parent
                </option>
              ))}
            </Select>
          </Field>
          {to > 0 && (
            <p className="py-1.5 text-text-2">
              {chosen && <OutcomeBadge outcome={chosen.kept ? "kept" : "rejected"} />}{" "}
              {nameCandidate(run, to)} against{" "}
              {chosen?.parent ? nameCandidate(run, chosen.parent).toLowerCase() : "the original"}.{" "}
              {chosen?.reason}
            </p>
          )}
          {chosen && !isActive(run) && (
            <RequestReviewButton key={chosen.number} runNumber={run.number} candidate={chosen.number}>
              Request review of this candidate
            </RequestReviewButton>
          )}
        </div>
      )}
      {to > 0 && run.kind === "trigger" ? (
        <DescriptionCard run={run} from={chosen?.parent ?? 0} to={to} />
      ) : to > 0 ? (
        <CandidateDiff runNumber={run.number} from={chosen?.parent ?? 0} to={to} />
      ) : (
        <Card>
          <EmptyState icon={FileDiff} title={isActive(run) ? "No edit is kept yet" : "No edit was kept"}>
            The original is still the best version.{" "}
            {options.length > 0 && "Choose an epoch above to see what it tried."}
          </EmptyState>
        </Card>
      )}
    </div>
  );
}
