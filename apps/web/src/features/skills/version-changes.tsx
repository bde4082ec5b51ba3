"use client";

import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";

import { Card, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";
import { EmptyState } from "@/components/empty-state";
import { Field, Select } from "@/components/field";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { FileChanges } from "./file-changes";
import type { Skill, SkillVersion, VersionContent } from "./types";
import { WithContent } from "./with-content";

type VersionSelectProps = { label: string; skill: Skill; value: string; onChange(id: string): void };

function VersionSelect({ label, skill, value, onChange }: VersionSelectProps): ReactNode {
  return (
    <Field label={label} className="w-44">
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        {skill.versions.map(({ id, number, live }) => (
          <option key={id} value={id}>
            Version {number}
            {live && " (live)"}
          </option>
        ))}
      </Select>
    </Field>
  );
}

function Diffs({ before, after }: Record<"before" | "after", VersionContent>): ReactNode {
  return (
    <>
      <Card>
        <CardHeader title="SKILL.md" />
        {before.text === after.text && before.base64 !== after.base64 ? (
          <p className="px-4 py-3 text-text-3">Only the line endings or the encoding differ.</p>
        ) : (
          <DiffView before={before.text} after={after.text} />
        )}
      </Card>
      {(before.guidance ?? after.guidance) !== null && (
        <Card>
          <CardHeader title="Guidance" />
          <DiffView before={before.guidance ?? ""} after={after.guidance ?? ""} />
        </Card>
      )}
      <FileChanges fromId={before.id} toId={after.id} />
    </>
  );
}

export function VersionChanges({ skill, version }: { skill: Skill; version: SkillVersion }): ReactNode {
  const [asked] = useUrlState("from");
  // The first version has no parent, so it is compared with the latest.
  const from = skill.versions.find(({ id }) => id === asked)?.id ?? version.parentId ?? version.id;
  const to = asked === "" && version.parentId === null ? skill.latest.id : version.id;
  if (skill.versionCount === 1) {
    return (
      <Card>
        <EmptyState icon={GitCompareArrows} title="Nothing to compare yet">
          When this skill has a second version, the changes between any two show here.
        </EmptyState>
      </Card>
    );
  }
  return (
    <div className="space-y-4">
      <div className="flex gap-3">
        <VersionSelect
          label="From"
          skill={skill}
          value={from}
          onChange={(id) => setUrlState({ version: to, from: id })}
        />
        <VersionSelect
          label="To"
          skill={skill}
          value={to}
          onChange={(id) => setUrlState({ version: id, from })}
        />
      </div>
      <WithContent key={`${from}:${to}`} versionId={from}>
        {(before) => (
          <WithContent versionId={to}>{(after) => <Diffs before={before} after={after} />}</WithContent>
        )}
      </WithContent>
    </div>
  );
}
