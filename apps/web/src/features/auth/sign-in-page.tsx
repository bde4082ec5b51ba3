import { redirect } from "next/navigation";
import type { ReactNode } from "react";

import { Link } from "@/components/link";
import { SignInFields } from "./account-fields";
import { AuthCard } from "./auth-card";
import { AuthForm } from "./auth-form";
import { authPath, toReturnPath } from "./return-path";
import { getVisitor, isNewServer } from "./visitor";

export async function SignInPage({ next }: { next: unknown }): Promise<ReactNode> {
  const visitor = await getVisitor();
  if (visitor.viewer) redirect(toReturnPath(next));
  if (isNewServer(visitor.mode)) redirect(authPath("/sign-up", next));
  if (visitor.email) {
    return (
      <AuthCard
        title="You are not in any workspace"
        description={`You are signed in as ${visitor.email}. This account has left its last workspace, or was removed from it. To join a workspace, ask one of its admins for an invitation link, and open it here.`}
      >
        <AuthForm endpoints={["sign-out"]} submitLabel="Sign out" returnPath="/sign-in" />
      </AuthCard>
    );
  }

  const signUp = (
    <>
      New here?{" "}
      <Link href={authPath("/sign-up", next)} className="link">
        Create an account
      </Link>
    </>
  );
  return (
    <AuthCard
      title="Sign in"
      description="Open your workspace's skills, datasets and runs."
      footer={visitor.mode === "open" && signUp}
    >
      <AuthForm endpoints={["sign-in/email"]} submitLabel="Sign in" returnPath={authPath("/sign-in", next)}>
        <SignInFields />
      </AuthForm>
    </AuthCard>
  );
}
