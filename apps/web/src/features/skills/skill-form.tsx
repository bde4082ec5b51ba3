"use client";

import { type ReactNode, useState } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Card, CardBody } from "@/components/card";
import { Columns } from "@/components/columns";
import { Failure } from "@/components/failure";
import { Field, Input } from "@/components/field";
import { InView } from "@/components/in-view";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Skeleton } from "@/components/skeleton";
import { errorStatus } from "@/lib/errors";
import { fromBase64 } from "@/lib/uploads";

import { type Draft, withGuidance } from "./draft";
import { GuidanceCard, SkillCard } from "./draft-cards";
import { LostPackage, NewerSave, OtherStart } from "./draft-notices";
import { DraftSummary } from "./draft-summary";
import { FilesCard } from "./files-card";
import type { Base } from "./types";
import { useDraft } from "./use-draft";
import { typedText, useDraftPreview } from "./use-readers";
import { useSaveSkill } from "./use-save-skill";
import { SKILLS_TRAIL } from "./with-skill";

type SkillFormProps = {
  /** The version to start from. Without one, the form makes a new skill. */
  base?: Base;
  /** Asks for a file before it shows the editor. */
  fileFirst?: boolean;
};

function describe(base: Base | undefined, isPackage: boolean): string {
  if (!base)
    return "Drop a SKILL.md, its folder or a zip, or write one here. Its first version is live from the start.";
  const from = isPackage
    ? "It is saved as a change to the version that it most resembles."
    : `Starts from version ${base.version.number}, which stays as it is.`;
  return `${from} The new version will not be live.`;
}

export function SkillForm({ base, fileFirst }: SkillFormProps): ReactNode {
  const { draft, start, unsaved, restored, file, change, choose, forget } = useDraft(base);
  const { source, guidance, guidanceBase64, name, note } = draft;
  const [discarded, setDiscarded] = useState<Draft | null>(null);
  const preview = useDraftPreview(draft, base?.skill.id);
  const save = useSaveSkill(forget);
  const busy = save.isPending;
  const set = (fields: Partial<Draft>): void => change((present) => ({ ...present, ...fields }));
  // After a save the draft is cleared, so show a placeholder until the new version's page loads.
  if (save.data?.created) return <Skeleton />;

  const uploaded = source?.package;
  const isLost = source !== null && file === undefined;
  const showEditor = !fileFirst || source !== null || draft.text !== start.text;
  const existing = preview.data?.existing;
  const parent = base && { label: base.skill.name, href: `/skills/${base.skill.id}` };
  const isOvertaken = base && draft.base && base.skill.latest.number > draft.base.latestSeen;
  const conflict = errorStatus(save.error) === 409 ? save.error : null;

  const guidanceFile =
    guidanceBase64 === null ? undefined : new File([fromBase64(guidanceBase64)], "guidance.md");
  const fields = { file, text: typedText(draft), guidanceFile, note };
  function submit(latestSeen = draft.base?.latestSeen): void {
    const skillVersionId = uploaded ? undefined : base?.version.id;
    const place = { skillId: base?.skill.id, skillVersionId, latestSeen: latestSeen?.toString() };
    save.mutate({ ...fields, ...place, guidance, name });
  }

  function discard(): void {
    setDiscarded(draft);
    save.reset();
    forget();
  }

  return (
    <>
      <PageHeader
        title={base ? "New version" : "New skill"}
        breadcrumbs={parent ? [...SKILLS_TRAIL, parent] : SKILLS_TRAIL}
        description={describe(base, Boolean(uploaded))}
        actions={
          <>
            {unsaved && (
              <Button variant="ghost" disabled={busy} onClick={discard}>
                Discard changes
              </Button>
            )}
            <ButtonLink href={parent?.href ?? "/skills"}>Cancel</ButtonLink>
            <Button variant="primary" busy={busy} disabled={!showEditor || isLost} onClick={() => submit()}>
              {base ? "Save version" : "Save skill"}
            </Button>
          </>
        }
      />
      <div aria-live="polite" className="*:mb-4">
        {restored && <Notice>These are your unsaved changes from earlier.</Notice>}
        {discarded && !unsaved && (
          <Notice
            action={
              <Button size="sm" onClick={() => change(() => discarded)}>
                Undo
              </Button>
            }
          >
            Your changes were discarded.
          </Notice>
        )}
        {isLost && (
          <LostPackage name={source.name} onDrop={() => set({ source: null, guidanceFrom: "person" })} />
        )}
        {isOvertaken && !isLost && (
          <NewerSave
            base={base}
            refusal={conflict}
            busy={busy}
            onSaveAnyway={() => submit(base.skill.latest.number)}
          />
        )}
        {base && !isOvertaken && !uploaded && showEditor && <OtherStart base={base} unsaved={unsaved} />}
        {!(conflict && (existing || isOvertaken)) && <Failure error={save.error} title="Not saved." />}
        {save.data && (
          <InView result={save.data}>
            <Notice title="Nothing new to save.">
              <Link
                className="link underline"
                href={`/skills/${save.data.skillId}?version=${save.data.skillVersionId}`}
              >
                Version {save.data.number}
              </Link>{" "}
              already has exactly this text, guidance and files.
            </Notice>
          </InView>
        )}
        {existing && (
          <InView result={conflict}>
            <Notice
              tone="warn"
              title={`A skill named “${existing.name}” exists.`}
              action={
                <Button
                  size="sm"
                  busy={busy}
                  disabled={isLost}
                  onClick={() =>
                    save.mutate({
                      ...fields,
                      guidance: uploaded ? guidance : guidance || undefined,
                      skillId: existing.id,
                    })
                  }
                >
                  Add as a version
                </Button>
              }
            >
              Add this as its next version, or change the name.
              {!uploaded && " If you leave the guidance empty, that skill's guidance is kept."}
            </Notice>
          </InView>
        )}
      </div>
      {/* Disabled during a save, because anything typed then would be lost. */}
      <div inert={busy}>
        <Columns
          side={
            <>
              {showEditor && (
                <DraftSummary preview={preview} text={draft.text} onChange={(text) => set({ text })} />
              )}
              <Card>
                <CardBody className="space-y-3">
                  {!base && preview.data?.name === null && (
                    <Field label="Skill name" hint="SKILL.md has no name, so enter one here.">
                      <Input
                        value={name}
                        maxLength={200}
                        onChange={(event) => set({ name: event.target.value })}
                      />
                    </Field>
                  )}
                  <Field label="Note" hint="Optional. It shows in the list of versions.">
                    <Input
                      value={note}
                      maxLength={500}
                      onChange={(event) => set({ note: event.target.value })}
                    />
                  </Field>
                </CardBody>
              </Card>
            </>
          }
        >
          <SkillCard
            draft={draft}
            showEditor={showEditor}
            onText={(text) => set({ text })}
            onSource={choose}
          />
          {uploaded && (
            <FilesCard files={uploaded.files} warnings={uploaded.warnings}>
              {base
                ? "These files replace all the files of the earlier version."
                : "They are saved with the skill."}{" "}
              Whetstone never runs them.
            </FilesCard>
          )}
          {!uploaded && base && base.content.files.length > 0 && (
            <FilesCard {...base.content.passedOn}>
              They are kept from version {base.version.number}. To change them, upload a folder or a zip.
            </FilesCard>
          )}
          <GuidanceCard
            value={guidance}
            onChange={(text, base64) => change((present) => withGuidance(present, text, base64))}
          />
        </Columns>
      </div>
    </>
  );
}
