import type { Metadata } from "next";
import type { ReactNode } from "react";

import { NeedsRole } from "@/components/needs-role";
import { EditSkillPage } from "@/features/skills/edit-skill-page";

export const metadata: Metadata = { title: "New version" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return (
    <NeedsRole scope="skills:write">
      <EditSkillPage id={(await params).id} />
    </NeedsRole>
  );
}
