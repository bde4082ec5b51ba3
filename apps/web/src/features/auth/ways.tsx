import type { ReactNode } from "react";

import { AuthForm } from "./auth-form";

/** How people sign in to this server. `providerName` is null when it has no identity provider. */
export type SignInWays = { providerName: string | null; passwords: boolean };

type WaysProps = {
  ways: SignInWays;
  /** Starts the button's label, as in "Sign in with Okta". */
  verb: string;
  /** What to post, and the fields to ask for, before going to the provider. */
  values?: Record<string, string | undefined>;
  fields?: ReactNode;
  /** The form for a password. */
  children: ReactNode;
};

/** The identity provider's button and the form for a password, or the one of them that this server has. */
export function Ways({
  ways: { providerName, passwords },
  verb,
  values,
  fields,
  children,
}: WaysProps): ReactNode {
  if (providerName === null) return children;
  return (
    <>
      <AuthForm endpoints={["oidc/start"]} values={values} submitLabel={`${verb} with ${providerName}`}>
        {fields}
      </AuthForm>
      {passwords && (
        <details className="mt-5 border-t pt-4">
          <summary className="w-fit rounded-xs text-text-2">Use a password instead</summary>
          {children}
        </details>
      )}
    </>
  );
}
