import { refusalSentence } from "@whetstone/server";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Link } from "@/components/link";
import { SignInFields } from "./account-fields";
import { AuthCard } from "./auth-card";
import { AuthForm } from "./auth-form";
import { authPath, toReturnPath } from "./return-path";
import { getSignInWays, getVisitor, isNewServer } from "./visitor";
import { Ways } from "./ways";

export async function SignInPage({
  next,
  refused,
}: {
  next?: unknown;
  refused?: unknown;
}): Promise<ReactNode> {
  const visitor = await getVisitor();
  const problem = refusalSentence(refused);
  if (visitor.viewer) {
    if (!problem) redirect(toReturnPath(next));
    return (
      <AuthCard
        title="That sign-in did not work"
        description={`You are still signed in as ${visitor.viewer.email}.`}
        problem={problem}
      >
        <ButtonLink href={toReturnPath(next)} variant="primary" className="mt-5 w-full">
          Open your workspace
        </ButtonLink>
      </AuthCard>
    );
  }
  if (isNewServer(visitor.mode))
    redirect(problem ? `/sign-up?refused=${refused}` : authPath("/sign-up", next));
  if (visitor.email) {
    return (
      <AuthCard
        title="You are not in any workspace"
        description={`You are signed in as ${visitor.email}. This account has left its last workspace, or was removed from it. To join a workspace, ask one of its admins for an invitation link, and open it here.`}
        problem={problem}
      >
        <AuthForm endpoints={["sign-out"]} submitLabel="Sign out" returnPath="/sign-in" />
      </AuthCard>
    );
  }

  const ways = await getSignInWays();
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
      problem={problem}
      footer={visitor.mode === "open" && ways.passwords && signUp}
    >
      <Ways ways={ways} verb="Sign in" values={{ next: toReturnPath(next) }}>
        <AuthForm endpoints={["sign-in/email"]} submitLabel="Sign in" returnPath={authPath("/sign-in", next)}>
          <SignInFields />
        </AuthForm>
      </Ways>
    </AuthCard>
  );
}
