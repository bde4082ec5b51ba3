"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Notice } from "@/components/notice";
import { errorMessage } from "@/lib/errors";
import { formatCount } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";

import type { Member } from "./types";

/** For a change that may end someone's time as an admin: what to say beforehand, and whether to hold it back. */
export function useStepDown(member: Member, losesAdmin: boolean): { notice: ReactNode; blocked: boolean } {
  const { members } = useTRPC();
  const everyone = useQuery(members.list.queryOptions());
  const holdings = useQuery(
    members.holdings.queryOptions({ memberId: member.id }, { enabled: losesAdmin, gcTime: 0 }),
  );
  if (!losesAdmin) return { notice: null, blocked: false };

  if (everyone.data?.filter(({ role }) => role === "admin").length === 1) {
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
      They only work while {member.name}, who made them, is an admin. Whatever uses them needs new ones.
    </Notice>
  );
  return { notice, blocked: false };
}
