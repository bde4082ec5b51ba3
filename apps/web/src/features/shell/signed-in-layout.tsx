import { catalog } from "@whetstone/core";
import { BUILT_IN_CHOICES, getRuntime, hasPasswordToChange } from "@whetstone/server";
import type { ReactNode } from "react";

import { AuthCard } from "@/features/auth/auth-card";
import { getVisitor, sendToSignIn } from "@/features/auth/visitor";
import { ApiProvider } from "@/lib/trpc";
import { ViewerProvider } from "@/lib/viewer";

import { CatalogProvider } from "../../lib/catalog";
import { GuessedWorkspace } from "./guessed-workspace";
import { Sidebar } from "./sidebar";

const CATALOG = { ...catalog(), builtIns: BUILT_IN_CHOICES };

type LayoutProps = { params: Promise<{ workspace: string }>; children: ReactNode };

function NotAMember({ email }: { email: string }): ReactNode {
  return (
    <AuthCard
      title="You are not in this workspace"
      description={`You are signed in as ${email}. Check the link, or ask one of the workspace's admins for an invitation.`}
    >
      <a href="/" className="link mt-5 block">
        Go to your own workspace
      </a>
    </AuthCard>
  );
}

export async function SignedInLayout({ params, children }: LayoutProps): Promise<ReactNode> {
  const visitor = await getVisitor((await params).workspace);
  if (!visitor.viewer)
    return visitor.email ? <NotAMember email={visitor.email} /> : sendToSignIn(visitor.mode);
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
        <Sidebar hasPassword={await hasPasswordToChange(getRuntime().app, visitor.viewer.userId)} />
        <main id="content" tabIndex={-1} className="px-(--gutter) pb-12 outline-none md:ml-(--sidebar-width)">
          <GuessedWorkspace />
          <CatalogProvider value={CATALOG}>{children}</CatalogProvider>
        </main>
      </ApiProvider>
    </ViewerProvider>
  );
}
