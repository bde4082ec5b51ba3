import {
  findSession,
  findViewer,
  getRuntime,
  type SignUpMode,
  signUpMode,
  type Viewer,
} from "@whetstone/server";
import { headers } from "next/headers";

/** `email` is that of someone who is signed in, but in no workspace. */
type Visitor = { viewer: Viewer } | { viewer: null; mode: SignUpMode; email?: string };

/** Who asked for this page or, when they are signed out, whether they could sign up. */
export async function getVisitor(): Promise<Visitor> {
  // Reading the headers first stops a build here, before it would need a database.
  const requestHeaders = await headers();
  const runtime = getRuntime();
  const viewer = await findViewer(runtime, requestHeaders);
  if (viewer) return { viewer };
  const email = (await findSession(runtime, requestHeaders))?.user.email;
  return { viewer, email, mode: await signUpMode(runtime.app.db, runtime.app.settings) };
}

export function isNewServer(mode: SignUpMode): boolean {
  return mode === "first" || mode === "first-with-token";
}
