import type { Metadata } from "next";
import type { ReactNode } from "react";

import { NeedsRole } from "@/components/needs-role";
import { SkillForm } from "@/features/skills/skill-form";

export const metadata: Metadata = { title: "New skill" };

export default function Page(): ReactNode {
  return (
    <NeedsRole scope="skills:write">
      <SkillForm />
    </NeedsRole>
  );
}
