import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";

import { ASKED_PATH_HEADER, authPath } from "@/features/auth/return-path";
import { getVisitor, isNewServer } from "@/features/auth/visitor";
import { ApiProvider } from "@/lib/trpc";
import { ViewerProvider } from "@/lib/viewer";

import { Sidebar } from "./sidebar";

export async function SignedInLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const visitor = await getVisitor();
  if (!visitor.viewer) {
    const asked = (await headers()).get(ASKED_PATH_HEADER);
    redirect(authPath(isNewServer(visitor.mode) ? "/sign-up" : "/sign-in", asked));
  }
  return (
    // The key drops every cached answer and half-filled form when the workspace changes.
    <ViewerProvider key={visitor.viewer.workspaceId} value={visitor.viewer}>
      <ApiProvider>
        <a
          href="#content"
          className="fixed top-2 left-2 z-50 -translate-y-16 rounded-md border bg-bg px-3 py-1.5 font-medium focus:translate-y-0"
        >
          Skip to the content
        </a>
        <Sidebar />
        <main id="content" tabIndex={-1} className="px-(--gutter) pb-12 outline-none md:ml-(--sidebar-width)">
          {children}
        </main>
      </ApiProvider>
    </ViewerProvider>
  );
}
