"use client";

import type { InvitationPreview } from "@whetstone/server";
import { type ReactNode, useState } from "react";

import { ROLE_WORDS } from "@/features/members/role-words";

import { SignInFields, SignUpFields } from "./account-fields";
import { AuthCard } from "./auth-card";
import { AuthForm } from "./auth-form";
import { WithLink } from "./with-link";

type JoinProps = { invitation: InvitationPreview; token: string; minLength: number };

function Join({ invitation, token, minLength }: JoinProps): ReactNode {
  const { workspaceName, inviterName, role, email, visitor } = invitation;
  const mayUse = visitor !== null && (visitor.isMember || email === "" || email === visitor.email);
  const [way, setWay] = useState<"as-visitor" | "sign-up" | "sign-in">(mayUse ? "as-visitor" : "sign-up");

  const choice = (question: string, label: string, next: typeof way): ReactNode => (
    <>
      {question}{" "}
      <button type="button" className="link" onClick={() => setWay(next)}>
        {label}
      </button>
    </>
  );
  const { withArticle, can } = ROLE_WORDS[role];
  const card = {
    title: `Join ${workspaceName}`,
    description: `${inviterName} has invited you as ${withArticle}. ${can}`,
  };

  if (visitor && way === "as-visitor") {
    const already = {
      title: `You are already in ${workspaceName}`,
      description: "Your role stays as it is. The link still works for the person who was invited.",
    };
    return (
      <AuthCard
        {...(visitor.isMember ? already : card)}
        footer={choice(`Signed in as ${visitor.email}.`, "Use another account", "sign-up")}
      >
        <AuthForm
          endpoints={["invitation/accept"]}
          values={{ token }}
          submitLabel={visitor.isMember ? "Open the workspace" : "Join the workspace"}
          returnPath="/"
        />
      </AuthCard>
    );
  }
  return way === "sign-in" ? (
    <AuthCard key={way} {...card} footer={choice("New here?", "Create an account", "sign-up")}>
      <AuthForm
        endpoints={["sign-in/email", "invitation/accept"]}
        values={{ token }}
        submitLabel="Sign in and join"
        returnPath="/"
      >
        <SignInFields email={email} />
      </AuthForm>
    </AuthCard>
  ) : (
    <AuthCard key={way} {...card} footer={choice("Have an account?", "Sign in", "sign-in")}>
      <AuthForm
        endpoints={["sign-up/email"]}
        values={{ invitationToken: token }}
        submitLabel="Create account and join"
        returnPath="/"
      >
        <SignUpFields email={email} minLength={minLength} />
      </AuthForm>
    </AuthCard>
  );
}

export function JoinPage({ minLength }: { minLength: number }): ReactNode {
  return (
    <WithLink<InvitationPreview> endpoint="invitation/preview">
      {(invitation, token) => <Join invitation={invitation} token={token} minLength={minLength} />}
    </WithLink>
  );
}
