"use client";

import type { ResetPreview } from "@whetstone/server";
import type { ReactNode } from "react";

import { EmailField, NewPasswordField } from "./account-fields";
import { AuthCard } from "./auth-card";
import { AuthForm } from "./auth-form";
import { WithLink } from "./with-link";

export function ResetPage({ minLength }: { minLength: number }): ReactNode {
  return (
    <WithLink<ResetPreview> endpoint="password/preview">
      {({ email, setsPassword }, token) =>
        !setsPassword ? (
          <AuthCard
            title="Recover your account"
            description={`You will be signed in here as ${email}, and signed out everywhere else.`}
          >
            <AuthForm endpoints={["recover"]} values={{ token }} submitLabel="Sign in" returnPath="/" />
          </AuthCard>
        ) : (
          <AuthCard
            title="Set a new password"
            description="You will be signed in here, and signed out everywhere else."
          >
            <AuthForm
              endpoints={["password/reset"]}
              values={{ token }}
              submitLabel="Set password"
              returnPath="/"
            >
              <EmailField email={email} />
              <NewPasswordField label="New password" minLength={minLength} autoFocus />
            </AuthForm>
          </AuthCard>
        )
      }
    </WithLink>
  );
}
