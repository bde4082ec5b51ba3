import { type NextRequest, NextResponse } from "next/server";

import { ASKED_PATH_HEADER } from "./features/auth/return-path";
import { pageHeaders } from "./lib/security-headers";

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

export function proxy(request: NextRequest): NextResponse {
  const { pathname, search } = request.nextUrl;
  // Next would answer a malformed path with a bare 500.
  if (!isDecodable(pathname)) {
    const error = "The address has a % that is not part of a valid escape. Write a literal % as %25.";
    return NextResponse.json({ error }, { status: 400 });
  }
  if (pathname.startsWith("/api/")) return NextResponse.next();

  const headers = new Headers(request.headers);
  // A layout is not told its page's address, and ours needs it to come back there after sign-in.
  headers.set(ASKED_PATH_HEADER, pathname + search);
  const security = pageHeaders();
  // Next reads the nonce for its own scripts from the request's copy of the policy.
  for (const [name, value] of Object.entries(security)) headers.set(name, value);
  return NextResponse.next({ request: { headers }, headers: security });
}

// Next silently cuts the body of a matched request at 10 MB, so /api must stay out. No upload's path has a %.
export const config = { matcher: ["/((?!api/|_next/).*)", "/api/(.*%.*)"] };
