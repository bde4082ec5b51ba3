"use client";

import { useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardFooter } from "@/components/card";
import { QueryState } from "@/components/query-state";
import { SettingsFrame } from "@/features/settings/settings-frame";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { InvitationsCard } from "./invitations-card";
import { InviteDialog } from "./invite-dialog";
import { MemberRow } from "./member-row";

export function MembersPage(): ReactNode {
  const members = useQuery(useTRPC().members.list.queryOptions());
  const isAdmin = useCan("members:write");
  const [inviting, setInviting] = useState(false);

  const invite = (
    <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
      Invite someone
    </Button>
  );
  return (
    <SettingsFrame
      title="Members"
      description="Who is in this workspace, and what each may do."
      actions={isAdmin && invite}
    >
      <QueryState query={members}>
        {(list) => (
          <Card>
            <ul aria-label="Members" className="divide-y">
              {list.map((member) => (
                <MemberRow key={member.id} member={member} />
              ))}
            </ul>
            {!isAdmin && (
              <CardFooter>Only an admin can invite people, change a role or reset a password.</CardFooter>
            )}
          </Card>
        )}
      </QueryState>
      {isAdmin && <InvitationsCard />}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </SettingsFrame>
  );
}
