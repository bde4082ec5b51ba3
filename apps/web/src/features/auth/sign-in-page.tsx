import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";

import { Field, Input } from "@/components/field";

import { AuthCard } from "./auth-card";
import { AuthForm } from "./auth-form";
import { authPath, toReturnPath } from "./return-path";
import { getVisitor, isNewServer } from "./visitor";

export async function SignInPage({ next }: { next: unknown }): Promise<ReactNode> {
  const visitor = await getVisitor();
  if (visitor.viewer) redirect(toReturnPath(next));
  if (isNewServer(visitor.mode)) redirect(authPath("/sign-up", next));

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
      <AuthForm endpoint="sign-in/email" submitLabel="Sign in" returnPath={toReturnPath(next)}>
        <Field label="Email">
          <Input name="email" type="email" autoComplete="username" required autoFocus />
        </Field>
        <Field label="Password">
          <Input name="password" type="password" autoComplete="current-password" required />
        </Field>
      </AuthForm>
    </AuthCard>
  );
}
