"use client";

import { type ReactNode, type SubmitEvent, useEffect, useState } from "react";

import { Button } from "@/components/button";
import { Notice } from "@/components/notice";

import { type AuthEndpoint, type AuthError, postAuth } from "./post-auth";

type AuthFormProps = {
  /** The form's fields are posted to each endpoint in turn, stopping at the first error. */
  endpoints: AuthEndpoint[];
  /** Extra values to post along with the fields. */
  values?: Record<string, string | undefined>;
  submitLabel: string;
  returnPath: string;
  children?: ReactNode;
};

/** A form that posts its named fields to the auth endpoints. The fields keep their values after an error. */
export function AuthForm({ endpoints, values, submitLabel, returnPath, children }: AuthFormProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  // Until this script runs, the browser itself would send the form, with the password in the address.
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setBusy(true);
    setProblem(null);
    const body = { ...values, ...Object.fromEntries(new FormData(event.currentTarget)) };
    try {
      for (const endpoint of endpoints) await postAuth(endpoint, body);
      location.replace(returnPath);
    } catch (error) {
      setProblem((error as AuthError).message);
      setBusy(false);
    }
  }

  return (
    <form onSubmit={submit} className="mt-5 flex flex-col gap-4">
      {children}
      {problem && <Notice tone="bad">{problem}</Notice>}
      <Button type="submit" variant="primary" busy={busy} disabled={!ready} className="mt-1">
        {submitLabel}
      </Button>
    </form>
  );
}
