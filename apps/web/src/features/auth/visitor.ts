import { findViewer, getRuntime, type SignUpMode, signUpMode, type Viewer } from "@whetstone/server";
import { headers } from "next/headers";

type Visitor = { viewer: Viewer } | { viewer: null; mode: SignUpMode };

/** Who asked for this page or, when they are signed out, whether they could sign up. */
export async function getVisitor(): Promise<Visitor> {
  // Reading the headers first stops a build here, before it would need a database.
  const requestHeaders = await headers();
  const runtime = getRuntime();
  const viewer = await findViewer(runtime, requestHeaders);
  return viewer ? { viewer } : { viewer, mode: await signUpMode(runtime.app.db, runtime.app.settings) };
}

export function isNewServer(mode: SignUpMode): boolean {
  return mode === "first" || mode === "first-with-token";
}
