"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Failure } from "@/components/failure";
import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";

import { formatExpiry } from "./expiry";
import { ROLE_WORDS } from "./role-words";

export function InvitationsCard(): ReactNode {
  const { members } = useTRPC();
  const queryClient = useQueryClient();
  const invitations = useQuery(members.invitations.queryOptions());
  const revoke = useMutation(
    members.revokeInvitation.mutationOptions({
      onSettled: () => queryClient.invalidateQueries(members.pathFilter()),
    }),
  );
  return (
    <Card className="mt-5">
      <CardHeader title="Open invitations" />
      <Failure error={revoke.error} flush />
      <QueryState query={invitations}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState icon={Link2} title="No open invitations">
              Invite someone to get a link that you can send them. It is listed here until it is used, revoked
              or expired.
            </EmptyState>
          ) : (
            <ul aria-label="Open invitations" className="divide-y">
              {list.map(({ id, email, role, invitedBy, expiresAt }) => (
                <li key={id} className="flex items-center gap-3 px-4 py-2.5">
                  <div className="wrap-anywhere min-w-0 grow">
                    <p className="font-medium">{email || "Anyone with the link"}</p>
                    <p className="text-sm text-text-3">
                      {ROLE_WORDS[role].label} · invited by {invitedBy} · expires {formatExpiry(expiresAt)}
                    </p>
                  </div>
                  <Button
                    size="sm"
                    aria-label={`Revoke the ${role} invitation for ${email || "anyone"}`}
                    busy={revoke.isPending && revoke.variables.invitationId === id}
                    onClick={() => revoke.mutate({ invitationId: id })}
                  >
                    Revoke
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
    </Card>
  );
}
