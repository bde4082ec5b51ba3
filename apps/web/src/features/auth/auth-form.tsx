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
  /** The page to open afterwards. Without it, the last endpoint answers with the address to open. */
  returnPath?: string;
  children?: ReactNode;
};

/** A form that posts its named fields to the auth endpoints. The fields keep their values after an error. */
export function AuthForm({ endpoints, values, submitLabel, returnPath, children }: AuthFormProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  // Until this script runs, the browser itself would send the form, with the password in the address.
  const [ready, setReady] = useState(false);
  useEffect(() => {
    setReady(true);
    // Back from the identity provider's page can restore this one as it was left, with a busy button.
    const wake = (): void => setBusy(false);
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setBusy(true);
    setProblem(null);
    const body = { ...values, ...Object.fromEntries(new FormData(event.currentTarget)) };
    try {
      let answer = { url: "/" };
      for (const endpoint of endpoints) answer = await postAuth(endpoint, body);
      if (returnPath) location.replace(returnPath);
      else location.assign(answer.url);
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
