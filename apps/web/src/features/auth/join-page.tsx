"use client";

import type { InvitationPreview } from "@whetstone/server";
import { type ReactNode, useState } from "react";

import { ROLE_WORDS } from "@/features/members/role-words";

import { SignInFields, SignUpFields } from "./account-fields";
import { AuthCard } from "./auth-card";
import { AuthForm } from "./auth-form";
import { type SignInWays, Ways } from "./ways";
import { WithLink } from "./with-link";

type PageProps = { minLength: number; ways: SignInWays };
type JoinProps = PageProps & { invitation: InvitationPreview; token: string };

function Join({ invitation, token, minLength, ways }: JoinProps): ReactNode {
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
  const signingIn = way === "sign-in";
  const otherWay = signingIn
    ? choice("New here?", "Create an account", "sign-up")
    : choice("Have an account?", "Sign in", "sign-in");
  return (
    <AuthCard {...card} footer={ways.providerName === null && otherWay}>
      <Ways ways={ways} verb="Join" values={{ invitationToken: token }}>
        {signingIn ? (
          <AuthForm
            key={way}
            endpoints={["sign-in/email", "invitation/accept"]}
            values={{ token }}
            submitLabel="Sign in and join"
            returnPath="/"
          >
            <SignInFields email={email} />
          </AuthForm>
        ) : (
          <AuthForm
            key={way}
            endpoints={["sign-up/email"]}
            values={{ invitationToken: token }}
            submitLabel="Create account and join"
            returnPath="/"
          >
            <SignUpFields email={email} minLength={minLength} />
          </AuthForm>
        )}
        {ways.providerName !== null && <p className="mt-4 text-center text-text-3">{otherWay}</p>}
      </Ways>
    </AuthCard>
  );
}

export function JoinPage(props: PageProps): ReactNode {
  return (
    <WithLink<InvitationPreview> endpoint="invitation/preview">
      {(invitation, token) => <Join invitation={invitation} token={token} {...props} />}
    </WithLink>
  );
}
