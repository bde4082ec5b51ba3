"use client";

import { holds, type Role, type Scope } from "@whetstone/server/roles";
import { createContext, type ReactNode, use } from "react";

const RoleContext = createContext<Role>("viewer");

export function RoleProvider({ value, children }: { value: Role; children: ReactNode }): ReactNode {
  return <RoleContext value={value}>{children}</RoleContext>;
}

/** For hiding what the server would refuse. It guards nothing. */
export function useCan(scope: Scope): boolean {
  return holds(use(RoleContext), scope);
}
