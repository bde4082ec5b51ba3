import type { Metadata } from "next";
import type { ReactNode } from "react";

import { SkillPage } from "@/features/skills/skill-page";

export const metadata: Metadata = { title: "Skill" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <SkillPage id={(await params).id} />;
}
