"use client";

import { lowestRoleFor, type Scope } from "@whetstone/server/roles";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { useCan } from "@/lib/viewer";

import { EmptyState } from "./empty-state";

/** Shows its children only to people whose role has `scope`. Others are told which role they need. */
export function NeedsRole({ scope, children }: { scope: Scope; children: ReactNode }): ReactNode {
  if (useCan(scope)) return children;
  return (
    <EmptyState icon={Lock} heading="h1" title={`This page needs the ${lowestRoleFor(scope)} role`}>
      Ask an admin of this workspace to change your role.
    </EmptyState>
  );
}
