"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";

import { SkillForm } from "./skill-form";
import type { Skill } from "./types";
import { WithContent } from "./with-content";
import { WithSkill } from "./with-skill";

function EditSkill({ skill }: { skill: Skill }): ReactNode {
  const params = useSearchParams();
  // Held, so that a version that a colleague saves meanwhile cannot replace what is being typed.
  const [version] = useState(skill.versions.find(({ id }) => id === params.get("version")) ?? skill.latest);
  return (
    <WithContent versionId={version.id}>
      {(content) => <SkillForm base={{ skill, version, content }} fileFirst={params.has("upload")} />}
    </WithContent>
  );
}

export function EditSkillPage({ id }: { id: string }): ReactNode {
  return <WithSkill id={id}>{(skill) => <EditSkill skill={skill} />}</WithSkill>;
}
