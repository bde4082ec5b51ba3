"use client";

import { useQuery } from "@tanstack/react-query";
import { isAtLeast, type Role } from "@whetstone/server/roles";
import type { ReactNode } from "react";

import { Notice } from "@/components/notice";
import { errorMessage } from "@/lib/errors";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import type { Member } from "./types";

/**
 * Checks a change of a member's role, or their removal when `role` is undefined. Returns a warning to show first, and
 * whether to block the change.
 */
export function useStepDown(member: Member, role?: Role): { notice: ReactNode; blocked: boolean } {
  const { members } = useTRPC();
  const stepsDown = role === undefined || !isAtLeast(role, member.role);
  const isAdmin = useCan("members:write");
  const everyone = useQuery(members.list.queryOptions());
  const holdings = useQuery(
    members.holdings.queryOptions(
      { memberId: member.id, role },
      { enabled: stepsDown && isAdmin, gcTime: 0 },
    ),
  );
  if (!stepsDown || !isAdmin) return { notice: null, blocked: false };

  if (member.role === "admin" && everyone.data?.filter((other) => other.role === "admin").length === 1) {
    const notice = (
      <Notice tone="warn" title="A workspace needs an admin.">
        Make someone else an admin first.
      </Notice>
    );
    return { notice, blocked: true };
  }
  if (!holdings.data) {
    return {
      notice: holdings.error && <Notice tone="bad">{errorMessage(holdings.error)}</Notice>,
      blocked: true,
    };
  }
  const { keys, invitations } = holdings.data;
  const lost = [
    keys.length > 0 && `${formatCount(keys.length, "API key")} (${keys.join(", ")})`,
    invitations > 0 && formatCount(invitations, "invitation link"),
  ].filter(Boolean);
  const notice = lost.length > 0 && (
    <Notice tone="warn" title={`This revokes ${lost.join(" and ")}.`}>
      {member.name} made them, and will no longer have the role that they require. Anyone who relies on them
      will need new ones.
    </Notice>
  );
  return { notice, blocked: false };
}
