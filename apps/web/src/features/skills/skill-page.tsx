"use client";

import { Pencil, Play, Upload } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { ButtonLink } from "@/components/button";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { Columns } from "@/components/columns";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { Tabs } from "@/components/tabs";
import { VersionList } from "@/components/version-list";
import { DeleteButton } from "@/features/deletion/delete-button";
import { LiveHistory } from "@/features/live/live-history";
import { RequestReviewButton } from "@/features/reviews/request-review-button";
import { setUrlState, useUrlState } from "@/lib/use-url-state";
import { useCan } from "@/lib/viewer";

import { DatasetsCard } from "./datasets-card";
import { SkillFindings } from "./findings-notice";
import { LiveBadge } from "./live-badge";
import type { Skill, SkillVersion } from "./types";
import { VersionChanges } from "./version-changes";
import { VersionText } from "./version-text";
import { WithContent } from "./with-content";
import { SKILLS_TRAIL, WithSkill } from "./with-skill";

type Selection = { skill: Skill; version: SkillVersion };

function Actions({ skill, version }: Selection): ReactNode {
  // Edit the latest version unless the user picked another. Editing the live one would drop newer changes that are not
  // live yet.
  const [chosen] = useUrlState("version");
  const edit = `/skills/${skill.id}/edit?version=${chosen === version.id ? version.id : skill.latest.id}`;
  const canEdit = useCan("skills:write");
  const canRun = useCan("runs:write");
  return (
    <>
      <ButtonLink href={`/runs?skill=${skill.id}`} variant="ghost">
        See runs
      </ButtonLink>
      <DeleteButton skillId={skill.id} name={skill.name} />
      {canEdit && (
        <>
          <ButtonLink href={`${edit}&upload`} icon={Upload}>
            Upload a new version
          </ButtonLink>
          <ButtonLink href={edit} icon={Pencil}>
            Edit
          </ButtonLink>
        </>
      )}
      {!version.live && <RequestReviewButton skillVersionId={version.id} />}
      {canRun && (
        <ButtonLink href={`/runs/new?skill=${skill.id}&version=${version.id}`} variant="primary" icon={Play}>
          New run
        </ButtonLink>
      )}
    </>
  );
}

function Versions({ skill, version }: Selection): ReactNode {
  const numbers = new Map(skill.versions.map(({ id, number }) => [id, number]));
  return (
    <Card>
      <CardHeader title="Versions" />
      <VersionList
        versions={skill.versions}
        selectedId={version.id}
        onSelect={(id) => setUrlState({ version: id, from: null })}
        badge={({ live, purged }) => (
          <>
            {live && <LiveBadge />}
            {purged && <Badge>Purged</Badge>}
          </>
        )}
        detail={({ note, parentId }) => note ?? (parentId && `From version ${numbers.get(parentId)}`)}
      />
      <CardFooter>
        The first version is live from the start. A later one needs a review. You can run and download any
        version.
      </CardFooter>
    </Card>
  );
}

function SkillView({ skill }: { skill: Skill }): ReactNode {
  const usual = skill.live ?? skill.latest;
  const [asked] = useUrlState("version", usual.id);
  const version = skill.versions.find(({ id }) => id === asked) ?? usual;
  const text = (
    <WithContent versionId={version.id}>
      {(content) => <VersionText skillName={skill.name} number={version.number} content={content} />}
    </WithContent>
  );
  return (
    <>
      <PageHeader
        title={skill.name}
        breadcrumbs={SKILLS_TRAIL}
        badge={
          <span className="flex gap-1.5">
            <Badge>Version {version.number}</Badge>
            {version.live ? <LiveBadge /> : <Badge>Not live</Badge>}
            {version.purged && <Badge>Purged</Badge>}
          </span>
        }
        description={skill.description && <p className="line-clamp-2">{skill.description}</p>}
        actions={<Actions skill={skill} version={version} />}
      />
      <SkillFindings skillId={skill.id} />
      <Columns
        side={
          <>
            <Versions skill={skill} version={version} />
            <DatasetsCard skillId={skill.id} />
          </>
        }
      >
        {version.id !== asked && (
          <Notice tone="warn">
            The link names a version that this skill does not have. The live version is shown instead.
          </Notice>
        )}
        <Tabs
          label="This version"
          tabs={[
            { id: "text", label: "Text", content: text },
            { id: "changes", label: "Changes", content: <VersionChanges skill={skill} version={version} /> },
            { id: "history", label: "History", content: <LiveHistory skillId={skill.id} /> },
          ]}
        />
      </Columns>
    </>
  );
}

export function SkillPage({ id }: { id: string }): ReactNode {
  return <WithSkill id={id}>{(skill) => <SkillView skill={skill} />}</WithSkill>;
}
