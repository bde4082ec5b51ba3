import type { ReactNode } from "react";

import { RoutingCard } from "./routing-card";
import { SkillsCard } from "./skills-card";

export function LibraryBody(): ReactNode {
  return (
    <div className="space-y-4">
      <SkillsCard />
      <RoutingCard />
    </div>
  );
}
