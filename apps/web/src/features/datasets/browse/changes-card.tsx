"use client";

import { useQuery } from "@tanstack/react-query";
import type { Case, CaseFile, Check } from "@whetstone/core";
import { demandsOf } from "@whetstone/core/wording";
import { Equal, GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { InlineDiff } from "@/components/diff-view";
import { EmptyState } from "@/components/empty-state";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Stat, Stats } from "@/components/stat";
import { Choice } from "@/features/new-run/choice";
import { Filter, FilterBar } from "@/features/runs/filter";
import { formatBytes, formatNumber } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { notesOnCheck } from "../check-notes";
import { ChangeBadge } from "../edit/change-badge";
import type { Selection } from "../types";
import { CaseChecks, CaseInput, contextText, notesOf } from "./case-parts";
import { workPartsOf } from "./case-work";

const KINDS = [
  ["added", "Added"],
  ["removed", "Removed"],
  ["changed", "Changed"],
] as const;

type Line = [label: string, text: string | undefined, ...unknown[]];

/** The start of the hash shows that a file's content has changed. */
const fileLines = (label: string, files: CaseFile[] = []): Line[] =>
  files.map(({ path, size, hash, executable }) => [
    label,
    `${path} (${formatBytes(size)}, ${hash.slice(0, 8)}${executable ? ", executable" : ""})`,
  ]);

function checkLines(check: Check): Line[] {
  const { weight = 1 } = check;
  const demands = demandsOf(check).flatMap(([plain, values]): Line[] => {
    const verb = weight === 1 ? plain : `${plain} (weight ${weight})`;
    return values.length > 0 ? values.map((value) => [verb, value]) : [["Check", verb]];
  });
  return [
    ["Check's name", check.name],
    ...demands,
    ...notesOnCheck(check).map((note): Line => ["Check", note]),
    ...fileLines("Check's file", check.grader === "command" ? check.files : []),
  ];
}

/** Everything in a case, as lines to compare. */
function textOf(item: Case): string {
  const parts: Line[] = [
    ["Earlier messages", contextText(item)],
    ["Input", item.input],
    ...fileLines("File", item.files),
    ...workPartsOf(item),
    ["Should trigger", item.shouldTrigger?.toString()],
    ...(item.checks ?? []).flatMap(checkLines),
    ["Threshold", item.threshold?.toString()],
    ...notesOf(item),
    ["Split", item.split],
    ["Written by", item.writtenBy],
    ["Left out of runs", item.unsupported],
  ];
  return parts.flatMap(([label, text]) => (text ? `${label}: ${text}` : [])).join("\n");
}

function ChangedCase({ before, after }: Outputs["cases"]["diff"]["items"][number]): ReactNode {
  const item = after ?? before;
  if (!item) return null;
  return (
    <li className="space-y-1.5 px-4 py-3">
      <p className="wrap-anywhere text-sm text-text-3">
        <ChangeBadge op={before ? (after ? "edit" : "remove") : "add"} /> Case {item.id}
        {before && before.id !== item.id && `, which was ${before.id}`}
      </p>
      {before && after ? (
        <InlineDiff before={textOf(before)} after={textOf(after)} />
      ) : (
        <div className="grid gap-x-6 gap-y-1 sm:grid-cols-2">
          <div className="min-w-0">
            <CaseInput item={item} />
          </div>
          <div className="min-w-0">
            <CaseChecks item={item} />
          </div>
        </div>
      )}
    </li>
  );
}

function Comparison({ dataset: { versions }, version }: Selection): ReactNode {
  const [askedBase] = useUrlState("base");
  const [askedKind] = useUrlState("show");
  const paging = usePaging();
  const base =
    versions.find(({ id }) => id === askedBase) ?? versions.find(({ number }) => number < version.number);
  const baseId = (base ?? version).id;
  const only = KINDS.find(([kind]) => kind === askedKind)?.[0];
  const from = /^\d{1,9}$/.test(paging.cursor) ? Number(paging.cursor) : 0;
  const query = useQuery(
    useTRPC().cases.diff.queryOptions(
      { base: { datasetVersionId: baseId }, datasetVersionId: version.id, only, from },
      // Versions never change.
      { staleTime: Number.POSITIVE_INFINITY },
    ),
  );
  const options = versions.map(({ id, number }) => ({ id, name: `Version ${number}` }));
  const choose = (changes: Record<string, string | null>): void => setUrlState({ ...changes, after: null });
  return (
    <Card>
      <FilterBar>
        <Choice label="From" options={options} value={baseId} onChange={(id) => choose({ base: id })} />
        <Choice
          label="To"
          options={options}
          value={version.id}
          onChange={(id) => choose({ version: id, base: baseId, from: null })}
        />
        <Filter
          label="Show"
          all="All changes"
          options={[...KINDS]}
          value={only}
          onChange={(show) => choose({ show })}
        />
      </FilterBar>
      <QueryState query={query}>
        {({ counts, items, next }) => (
          <>
            <Stats>
              {KINDS.map(([kind, label]) => (
                <Stat key={kind} label={label} value={formatNumber(counts[kind])} />
              ))}
              <Stat label="The same" value={formatNumber(counts.same)} />
            </Stats>
            {items.length === 0 ? (
              <EmptyState icon={Equal} title={only ? `No case was ${only}` : "No case differs"}>
                The order of cases and their IDs do not count as changes.
              </EmptyState>
            ) : (
              <ul aria-label="Changed cases" className="divide-y">
                {items.map((item) => (
                  <ChangedCase key={item.place} {...item} />
                ))}
              </ul>
            )}
            <Pager paging={paging} next={next} />
          </>
        )}
      </QueryState>
    </Card>
  );
}

export function ChangesCard(selection: Selection): ReactNode {
  if (selection.dataset.versions.length > 1) return <Comparison {...selection} />;
  return (
    <Card>
      <EmptyState icon={GitCompareArrows} title="Nothing to compare yet">
        When this dataset has a second version, the cases that differ between any two show here.
      </EmptyState>
    </Card>
  );
}
