"use client";

import { Ellipsis, KeyRound, LogOut, UserMinus, UserPen } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Menu, MenuItem } from "@/components/menu";
import { Time } from "@/components/time";
import { Avatar } from "@/features/shell/avatar";
import { useCan, useViewer } from "@/lib/viewer";

import { RemoveDialog } from "./remove-dialog";
import { ResetDialog } from "./reset-dialog";
import { RoleDialog } from "./role-dialog";
import { ROLE_WORDS } from "./role-words";
import type { Member } from "./types";

const DIALOGS = { role: RoleDialog, reset: ResetDialog, remove: RemoveDialog };

export function MemberRow({ member }: { member: Member }): ReactNode {
  const { name, email, role, joinedAt } = member;
  const isSelf = useViewer().userId === member.userId;
  const isAdmin = useCan("members:write");
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);

  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <li className="flex items-center gap-3 px-4 py-2.5">
      <Avatar large name={name} />
      <div className="wrap-anywhere min-w-0 grow">
        <p className="font-medium">
          {name} {isSelf && <Badge>You</Badge>}
        </p>
        <p className="text-sm text-text-3">{email}</p>
      </div>
      <span className="shrink-0 text-sm text-text-3 max-sm:hidden">
        Joined <Time date={joinedAt} />
      </span>
      <span className="shrink-0 text-text-2 sm:ml-6 sm:w-20">{ROLE_WORDS[role].label}</span>
      <div className="w-7 shrink-0">
        {(isAdmin || isSelf) && (
          <Menu
            align="end"
            trigger={<Button variant="ghost" size="icon" icon={Ellipsis} aria-label={`Manage ${name}`} />}
          >
            {isAdmin && (
              <MenuItem icon={UserPen} onSelect={() => setDialog("role")}>
                Change role
              </MenuItem>
            )}
            {!isSelf && member.resettable && (
              <MenuItem icon={KeyRound} onSelect={() => setDialog("reset")}>
                Reset password
              </MenuItem>
            )}
            <MenuItem danger icon={isSelf ? LogOut : UserMinus} onSelect={() => setDialog("remove")}>
              {isSelf ? "Leave workspace" : "Remove"}
            </MenuItem>
          </Menu>
        )}
      </div>
      {OpenDialog && <OpenDialog member={member} onClose={() => setDialog(null)} />}
    </li>
  );
}
