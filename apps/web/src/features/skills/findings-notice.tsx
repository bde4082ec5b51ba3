"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { InView } from "@/components/in-view";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { describeVersions, type Finding, PurgeDialog, whyFound } from "./purge-dialog";

const TITLE = "Stored versions hold files that do not belong in a skill.";

function versionsOf(findings: readonly Finding[]): string {
  return describeVersions([...new Set(findings.flatMap(({ versions }) => versions))].sort((a, b) => a - b));
}

/** Tells an admin which skills have secrets, git-ignored files or eval suites in their stored versions. */
export function WorkspaceFindings({ className }: { className?: string }): ReactNode {
  const enabled = useCan("workspace:delete");
  const { data = [] } = useQuery(useTRPC().skills.findings.queryOptions({}, { enabled }));
  // A key inside SKILL.md cannot be purged. Once it is out of the live version, only that skill's own page mentions it.
  const skills = data.filter(({ findings }) => findings.some(({ purgeable, inLive }) => purgeable || inLive));
  if (skills.length === 0) return null;
  return (
    <Notice tone="warn" title={TITLE} className={className}>
      They may be secrets, or the answers to your cases. Open a skill to see them and purge them.
      <ul className="mt-1">
        {skills.map(({ skillId, name, findings }) => (
          <li key={skillId}>
            <Link href={`/skills/${skillId}`} className="link underline">
              {name}
            </Link>
            : {versionsOf(findings)}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Tells an admin about such files in one skill's stored versions, and offers to purge them. */
export function SkillFindings({ skillId }: { skillId: string }): ReactNode {
  const enabled = useCan("workspace:delete");
  const query = useQuery(useTRPC().skills.findings.queryOptions({ skillId }, { enabled }));
  const [choosing, setChoosing] = useState<Finding[] | null>(null);
  const [purged, setPurged] = useState<number[] | null>(null);
  const findings = query.data?.[0]?.findings ?? [];
  const files = findings.filter(({ purgeable }) => purgeable);
  return (
    <div aria-live="polite" className="*:mb-4">
      {query.error && <QueryState query={query}>{() => null}</QueryState>}
      {purged && (
        <InView result={purged}>
          <Notice tone="good" title={`The files were purged from ${describeVersions(purged)}.`}>
            Copies that people have pulled or downloaded remain, so replace any key or password that was in
            them.
          </Notice>
        </InView>
      )}
      {files.length > 0 && (
        <Notice
          tone="warn"
          title={TITLE}
          action={
            <Button size="sm" onClick={() => setChoosing(files)}>
              See the files
            </Button>
          }
        >
          They are in {versionsOf(files)}, where every member can read them.
        </Notice>
      )}
      {findings
        .filter(({ purgeable }) => !purgeable)
        .map((finding) => (
          <Notice
            key={finding.path}
            tone="warn"
            title={`${finding.path} in ${describeVersions(finding.versions)}:`}
          >
            {whyFound(finding)} This file cannot be purged, so revoke that secret
            {finding.inLive && ", and replace the live version with one that does not contain it"}.
          </Notice>
        ))}
      {choosing && (
        <PurgeDialog
          skillId={skillId}
          findings={choosing}
          onPurged={setPurged}
          onClose={() => setChoosing(null)}
        />
      )}
    </div>
  );
}
