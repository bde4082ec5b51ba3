import { type NextRequest, NextResponse } from "next/server";

import { ASKED_PATH_HEADER } from "./features/auth/return-path";

/** A layout is not told its page's address, and ours needs it to come back there after sign-in. */
export function proxy(request: NextRequest): NextResponse {
  const headers = new Headers(request.headers);
  headers.set(ASKED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers } });
}

// Next silently cuts the body of a matched request at 10 MB, so /api must stay out.
export const config = { matcher: "/((?!api/|_next/).*)" };
