"use client";

import { type ReactNode, useState } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Card, CardBody } from "@/components/card";
import { Columns } from "@/components/columns";
import { Field, Input } from "@/components/field";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { errorMessage, errorStatus } from "@/lib/errors";
import { useLeaveWarning } from "@/lib/use-leave-warning";

import { GuidanceCard, SkillCard } from "./draft-cards";
import { DraftSummary } from "./draft-summary";
import { FilesCard } from "./files-card";
import type { Skill, SkillVersion, VersionContent } from "./types";
import { type Draft, draftFields, useDraft, useDraftPreview } from "./use-draft";
import { useSaveSkill } from "./use-save-skill";
import { SKILLS_TRAIL } from "./with-skill";

const STARTER = `---
name: my-skill
description: Say what this skill does, and when an agent should use it.
---

# My skill

Write the instructions here: the steps to take, the rules to keep, and what a good answer looks like.
`;

type SkillFormProps = {
  /** The version to start from. Without one, the form makes a new skill. */
  base?: { skill: Skill; version: SkillVersion; content: VersionContent };
  /** Asks for a file before it shows the editor. */
  fileFirst?: boolean;
};

export function SkillForm({ base, fileFirst }: SkillFormProps): ReactNode {
  const start = { text: base?.content.text ?? STARTER, guidance: base?.content.guidance ?? "" };
  const [draft, changeDraft] = useDraft(start.text);
  const [guidance, setGuidance] = useState(start.guidance);
  const [name, setName] = useState("");
  const [note, setNote] = useState("");
  const preview = useDraftPreview(draft, name, base?.skill.id);
  const save = useSaveSkill();
  const saved = save.data?.created === true;
  const busy = save.isPending || saved;
  const uploaded = draft.source?.package;
  useLeaveWarning(!saved && (draft.text !== start.text || guidance !== start.guidance || Boolean(uploaded)));

  function changeSkill(change: Partial<Draft>): void {
    changeDraft(change);
    const packaged = change.source?.package?.guidance;
    if (typeof packaged === "string") setGuidance(packaged);
  }

  const showEditor = !fileFirst || draft.source !== null;
  const existing = preview.data?.existing;

  const parent = base && { label: base.skill.name, href: `/skills/${base.skill.id}` };
  const fields = { ...draftFields(draft), note };
  const submit = (): void =>
    save.mutate({ ...fields, guidance, name, skillId: base?.skill.id, skillVersionId: base?.version.id });

  return (
    <>
      <PageHeader
        title={base ? "New version" : "New skill"}
        breadcrumbs={parent ? [...SKILLS_TRAIL, parent] : SKILLS_TRAIL}
        description={
          base
            ? `Starts from version ${base.version.number}, which stays as it is. The new version will not be live.`
            : "Drop a SKILL.md, its folder or a zip, or write one here. Its first version is live from the start."
        }
        actions={
          <>
            <ButtonLink href={parent?.href ?? "/skills"}>Cancel</ButtonLink>
            <Button variant="primary" busy={busy} disabled={!showEditor} onClick={submit}>
              {base ? "Save version" : "Save skill"}
            </Button>
          </>
        }
      />
      <div aria-live="polite" className="*:mb-4">
        {save.error && !(existing && errorStatus(save.error) === 409) && (
          <Notice tone="bad" title="Not saved.">
            {errorMessage(save.error)}
          </Notice>
        )}
        {save.data?.created === false && (
          <Notice title="Nothing new to save.">
            <Link
              className="link underline"
              href={`/skills/${save.data.skillId}?version=${save.data.skillVersionId}`}
            >
              Version {save.data.number}
            </Link>{" "}
            already has exactly this text, guidance and files.
          </Notice>
        )}
        {existing && !saved && (
          <Notice
            tone="warn"
            title={`A skill named “${existing.name}” exists.`}
            action={
              <Button
                size="sm"
                busy={busy}
                onClick={() =>
                  save.mutate({ ...fields, guidance: guidance || undefined, skillId: existing.id })
                }
              >
                Add as a version
              </Button>
            }
          >
            Add this as its next version, or change the name. With no guidance here, it keeps its own.
          </Notice>
        )}
      </div>
      <Columns
        side={
          <>
            {showEditor && (
              <DraftSummary preview={preview} text={draft.text} onChange={(text) => changeDraft({ text })} />
            )}
            <Card>
              <CardBody className="space-y-3">
                {!base && preview.data?.name === null && (
                  <Field label="Skill name" hint="The file gives none, so it needs one here.">
                    <Input value={name} maxLength={200} onChange={(event) => setName(event.target.value)} />
                  </Field>
                )}
                <Field label="Note" hint="Optional. It shows in the list of versions.">
                  <Input value={note} maxLength={500} onChange={(event) => setNote(event.target.value)} />
                </Field>
              </CardBody>
            </Card>
          </>
        }
      >
        <SkillCard draft={draft} showEditor={showEditor} onChange={changeSkill} />
        {uploaded && (
          <FilesCard files={uploaded.files} warnings={uploaded.warnings}>
            {base
              ? `They take the place of version ${base.version.number}'s. `
              : "They are saved with the skill. "}
            Whetstone never runs them.
          </FilesCard>
        )}
        {!uploaded && base && base.content.files.length > 0 && (
          <FilesCard files={base.content.files}>
            They are kept from version {base.version.number}. To change them, upload a folder or a zip.
          </FilesCard>
        )}
        <GuidanceCard value={guidance} onChange={setGuidance} />
      </Columns>
    </>
  );
}
