"use client";

import { lowestRoleFor, type Scope } from "@whetstone/server/roles";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { useCan } from "@/lib/viewer";

import { EmptyState } from "./empty-state";

/** Stands in for a whole page that the person's role could only fail on. */
export function NeedsRole({ scope, children }: { scope: Scope; children: ReactNode }): ReactNode {
  if (useCan(scope)) return children;
  return (
    <EmptyState icon={Lock} heading="h1" title={`This needs the ${lowestRoleFor(scope)} role`}>
      Ask an admin of this workspace.
    </EmptyState>
  );
}
