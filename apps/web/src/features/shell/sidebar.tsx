import { PASSWORD_LENGTH } from "@whetstone/server";
import type { ReactNode } from "react";

import { AccountMenu } from "./account-menu";
import { Navigation } from "./navigation";
import { WorkspaceMenu } from "./workspace-menu";

/** A column at the side, or two rows at the top of a narrow screen. */
export function Sidebar({ hasPassword }: { hasPassword: boolean }): ReactNode {
  return (
    <header className="grid grid-cols-[minmax(0,1fr)_auto] border-b bg-bg-subtle md:fixed md:inset-y-0 md:z-30 md:flex md:w-(--sidebar-width) md:flex-col md:border-r md:border-b-0">
      <div className="p-2">
        <WorkspaceMenu />
      </div>
      <Navigation />
      <div className="col-start-2 row-start-1 p-2">
        <AccountMenu hasPassword={hasPassword} minPasswordLength={PASSWORD_LENGTH.min} />
      </div>
    </header>
  );
}
