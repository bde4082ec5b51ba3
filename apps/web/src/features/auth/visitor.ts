import {
  findSession,
  findViewer,
  getRuntime,
  namingWorkspace,
  passwordsAreOn,
  type SignUpMode,
  signUpMode,
  type Viewer,
} from "@whetstone/server";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { connection } from "next/server";
import { ASKED_PATH_HEADER, authPath } from "./return-path";
import type { SignInWays } from "./ways";

/** `email` is set when the visitor is signed in, but belongs to no workspace or not to the requested one. */
type Visitor = { viewer: Viewer } | { viewer: null; mode: SignUpMode; email?: string };

/** Finds who requested this page. For someone who is signed out, it says whether sign-up is open. */
export async function getVisitor(workspaceId?: string): Promise<Visitor> {
  // Reading the headers first stops a build here, before it would need a database.
  const requestHeaders = await headers();
  const runtime = getRuntime();
  const viewer = await findViewer(runtime, namingWorkspace(requestHeaders, workspaceId));
  if (viewer) return { viewer };
  const email = (await findSession(runtime, requestHeaders))?.user.email;
  return { viewer, email, mode: await signUpMode(runtime.app.db, runtime.app.settings) };
}

export async function getSignInWays(): Promise<SignInWays> {
  // This stops a build here, which has no settings.
  await connection();
  const { settings } = getRuntime().app;
  return { providerName: settings.oidc?.name ?? null, passwords: passwordsAreOn(settings) };
}

export function isNewServer(mode: SignUpMode): boolean {
  return mode === "first" || mode === "first-with-token";
}

/** Redirects to sign-in, which then returns the visitor to the page that they requested. */
export async function sendToSignIn(mode: SignUpMode): Promise<never> {
  const asked = (await headers()).get(ASKED_PATH_HEADER);
  redirect(authPath(isNewServer(mode) ? "/sign-up" : "/sign-in", asked));
}
