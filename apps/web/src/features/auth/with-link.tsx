"use client";

import { type ReactNode, useEffect, useState } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Skeleton } from "@/components/skeleton";

import { AuthCard } from "./auth-card";
import { type AuthEndpoint, type AuthError, postAuth } from "./post-auth";

type WithLinkProps<Preview> = {
  endpoint: AuthEndpoint;
  children(preview: Preview, token: string): ReactNode;
};
type Opened<Preview> = { token: string; preview: Preview } | { error: AuthError };

/**
 * Previews the token in the URL's fragment, without using it up. This runs in the browser, because a server never sees
 * the fragment.
 */
export function WithLink<Preview>({ endpoint, children }: WithLinkProps<Preview>): ReactNode {
  const [opened, setOpened] = useState<Opened<Preview> | null>(null);
  useEffect(() => {
    const token = location.hash.slice(1);
    postAuth<Preview>(endpoint, { token }).then(
      (preview) => setOpened({ token, preview }),
      (error: AuthError) => setOpened({ error }),
    );
    // Pasting a second link into this tab changes only the fragment, which loads nothing.
    const reload = (): void => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, [endpoint]);

  if (!opened) {
    return (
      <AuthCard title="Opening your link" description="Checking that it still works.">
        <Skeleton />
      </AuthCard>
    );
  }
  if ("token" in opened) return children(opened.preview, opened.token);

  const { status, message } = opened.error;
  return status === 404 || status === 410 ? (
    <AuthCard title="This link does not work" description={message}>
      <ButtonLink href="/sign-in" variant="primary" className="mt-5 w-full">
        Sign in
      </ButtonLink>
    </AuthCard>
  ) : (
    <AuthCard title="This link could not be checked" description={message}>
      <Button variant="primary" className="mt-5 w-full" onClick={() => location.reload()}>
        Try again
      </Button>
    </AuthCard>
  );
}
