import { PASSWORD_LENGTH, refusalSentence } from "@whetstone/server";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Field, Input } from "@/components/field";
import { Link } from "@/components/link";

import { SignUpFields } from "./account-fields";
import { AuthCard } from "./auth-card";
import { AuthForm } from "./auth-form";
import { authPath, toReturnPath } from "./return-path";
import { getSignInWays, getVisitor, isNewServer } from "./visitor";
import { Ways } from "./ways";

export async function SignUpPage({
  next,
  refused,
}: {
  next?: unknown;
  refused?: unknown;
}): Promise<ReactNode> {
  const visitor = await getVisitor();
  if (visitor.viewer) redirect(toReturnPath(next));
  if (visitor.mode === "closed") {
    return (
      <AuthCard
        title="Sign-up is closed"
        description="Ask an admin for an invitation link. If you have an account, sign in."
      >
        <ButtonLink href={authPath("/sign-in", next)} variant="primary" className="mt-5 w-full">
          Sign in
        </ButtonLink>
      </AuthCard>
    );
  }

  const ways = await getSignInWays();
  // The provider's newcomers may join the company's workspace instead.
  const promise = ways.providerName ? "Your first sign-in makes it." : "You get a workspace of your own.";
  const first = isNewServer(visitor.mode);
  const workspaceFields = (
    <>
      <Field label="Workspace" hint="Optional. What to call it, such as your team's name.">
        <Input name="workspaceName" autoComplete="organization" placeholder="My workspace" />
      </Field>
      {visitor.mode === "first-with-token" && (
        <Field label="Setup token" hint="The server printed it when it started.">
          <Input name="setupToken" autoComplete="off" spellCheck={false} className="font-mono" required />
        </Field>
      )}
    </>
  );
  const signIn = (
    <>
      Have an account?{" "}
      <Link href={authPath("/sign-in", next)} className="link">
        Sign in
      </Link>
    </>
  );
  return (
    <AuthCard
      title="Create your account"
      description={first ? "This is the first account on this server, so you will be an admin." : promise}
      problem={refusalSentence(refused)}
      footer={!first && signIn}
    >
      <Ways
        ways={ways}
        verb="Continue"
        values={{ next: toReturnPath(next) }}
        fields={first && workspaceFields}
      >
        <AuthForm endpoints={["sign-up/email"]} submitLabel="Create account" returnPath={toReturnPath(next)}>
          <SignUpFields minLength={PASSWORD_LENGTH.min} />
          {workspaceFields}
        </AuthForm>
      </Ways>
    </AuthCard>
  );
}
