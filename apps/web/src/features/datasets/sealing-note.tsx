import type { ReactNode } from "react";

import { CardFooter } from "@/components/card";

export function SealingNote({
  sealedCount,
  runnableCount,
}: Record<"sealedCount" | "runnableCount", number>): ReactNode {
  if (runnableCount === 0) return null;
  return (
    <CardFooter>
      {sealedCount > 0
        ? "No run trains or validates on a sealed case, in this version or a later one."
        : "No case is sealed. From 30 cases up a fifth are, out of those that no run has trained or selected on."}
    </CardFooter>
  );
}
