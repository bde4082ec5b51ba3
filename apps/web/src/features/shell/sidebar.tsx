import type { Viewer } from "@whetstone/server";
import type { ReactNode } from "react";

import { AccountMenu } from "./account-menu";
import { initial } from "./initial";
import { Navigation } from "./navigation";

/** A column at the side, or two rows at the top of a narrow screen. */
export function Sidebar({ viewer }: { viewer: Viewer }): ReactNode {
  return (
    <header className="grid grid-cols-[minmax(0,1fr)_auto] border-b bg-bg-subtle md:fixed md:inset-y-0 md:flex md:w-(--sidebar-width) md:flex-col md:border-r md:border-b-0">
      <div className="flex h-12 shrink-0 items-center gap-2 px-4">
        <span
          aria-hidden
          className="grid size-5 shrink-0 place-items-center rounded-sm bg-text font-semibold text-bg text-xs"
        >
          {initial(viewer.workspaceName)}
        </span>
        <span className="truncate font-medium" title={viewer.workspaceName}>
          {viewer.workspaceName}
        </span>
      </div>
      <Navigation />
      <div className="col-start-2 row-start-1 p-2">
        <AccountMenu name={viewer.name} email={viewer.email} />
      </div>
    </header>
  );
}
