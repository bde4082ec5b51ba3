"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { Card, CardBody, CardHeader } from "@/components/card";
import { Failure } from "@/components/failure";
import { Field, Textarea } from "@/components/field";
import { FileDrop } from "@/components/file-drop";
import { FolderButton } from "@/components/folder-button";
import { Skeleton } from "@/components/skeleton";

import type { Draft, Source } from "./draft";
import { useGuidanceFile, useSkillSource } from "./use-readers";

const Editor = dynamic(async () => (await import("./editor")).Editor, {
  ssr: false,
  loading: () => (
    <div className="h-88">
      <Skeleton />
    </div>
  ),
});

type SkillCardProps = {
  draft: Draft;
  showEditor: boolean;
  onText(text: string): void;
  onSource(source: Source, file: File): void;
};

export function SkillCard({ draft, showEditor, onText, onSource }: SkillCardProps): ReactNode {
  const { read, busy, error } = useSkillSource(onSource);
  const hint = `A SKILL.md, a .zip or a .skill. ${showEditor ? "It replaces the text below." : "You see it before it is saved."}`;
  return (
    <Card>
      <CardHeader
        title="SKILL.md"
        note={draft.source && <span className="wrap-anywhere">From {draft.source.name}</span>}
        actions={<FolderButton label="Skill folder" busy={busy} onFolder={read} />}
      />
      <CardBody className="space-y-3">
        <FileDrop
          label="Skill file"
          compact={showEditor}
          hint={busy ? "Reading…" : hint}
          onFile={read}
          onFolder={read}
        />
        <Failure error={error} />
      </CardBody>
      {showEditor && <Editor value={draft.text} onChange={onText} />}
    </Card>
  );
}

export function GuidanceCard({
  value,
  onChange,
}: {
  value: string;
  /** `base64` is the file that the text was read from, if it was. */
  onChange(text: string, base64?: string): void;
}): ReactNode {
  const { read, error } = useGuidanceFile(onChange);
  return (
    <Card>
      <CardHeader title="Guidance" note="Optional" />
      <CardBody className="space-y-3">
        <Field
          label="Guidance text"
          hint="What the agent is told before the skill, such as an AGENTS.md. A run may edit it too."
        >
          <Textarea
            rows={5}
            className="font-mono text-sm/5"
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        </Field>
        <FileDrop label="Guidance file" compact hint="It replaces the text above." onFile={read} />
        <Failure error={error} />
      </CardBody>
    </Card>
  );
}
