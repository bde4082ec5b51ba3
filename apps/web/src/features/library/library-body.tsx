import { LibraryBig } from "lucide-react";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";

export function LibraryBody(): ReactNode {
  return (
    <Card>
      <EmptyState icon={LibraryBig} title="Nothing is measured yet">
        Push a repository of skills, or link a dataset to a skill.
      </EmptyState>
    </Card>
  );
}
