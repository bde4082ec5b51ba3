"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";

import { SkillForm } from "./skill-form";
import type { Skill } from "./types";
import { useDraftVersionId } from "./use-draft";
import { WithContent } from "./with-content";
import { WithSkill } from "./with-skill";

function EditSkill({ skill }: { skill: Skill }): ReactNode {
  const params = useSearchParams();
  // An unsaved draft stays with the version that it started from, whatever has been saved since.
  const wanted = useDraftVersionId(skill.id) ?? params.get("version");
  const version = skill.versions.find(({ id }) => id === wanted) ?? skill.latest;
  return (
    <WithContent versionId={version.id}>
      {(content) => <SkillForm base={{ skill, version, content }} fileFirst={params.has("upload")} />}
    </WithContent>
  );
}

export function EditSkillPage({ id }: { id: string }): ReactNode {
  return <WithSkill id={id}>{(skill) => <EditSkill skill={skill} />}</WithSkill>;
}
