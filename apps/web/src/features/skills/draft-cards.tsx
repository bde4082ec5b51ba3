"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";

import { Card, CardBody, CardHeader } from "@/components/card";
import { Field, Textarea } from "@/components/field";
import { FileDrop } from "@/components/file-drop";
import { Notice } from "@/components/notice";
import { Skeleton } from "@/components/skeleton";
import { errorMessage } from "@/lib/errors";

import { type Draft, useTextFile } from "./use-draft";

const Editor = dynamic(async () => (await import("./editor")).Editor, {
  ssr: false,
  loading: () => (
    <div className="h-88">
      <Skeleton />
    </div>
  ),
});

type SkillCardProps = { draft: Draft; showEditor: boolean; onChange(change: Partial<Draft>): void };

export function SkillCard({ draft, showEditor, onChange }: SkillCardProps): ReactNode {
  const { read, error } = useTextFile("readSkillFile", (source) => onChange({ source, text: source.text }));
  return (
    <Card>
      <CardHeader title="SKILL.md" note={draft.source && `From ${draft.source.file.name}`} />
      <CardBody className="space-y-3">
        <FileDrop
          label="Skill file"
          compact={showEditor}
          hint={showEditor ? "It replaces the text below." : "A SKILL.md. You see it before it is saved."}
          onFile={read}
        />
        {error && <Notice tone="bad">{errorMessage(error)}</Notice>}
      </CardBody>
      {showEditor && <Editor value={draft.text} onChange={(text) => onChange({ text })} />}
    </Card>
  );
}

export function GuidanceCard({
  value,
  onChange,
}: {
  value: string;
  onChange(text: string): void;
}): ReactNode {
  const { read, error } = useTextFile("readGuidanceFile", ({ text }) => onChange(text));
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
        {error && <Notice tone="bad">{errorMessage(error)}</Notice>}
      </CardBody>
    </Card>
  );
}
