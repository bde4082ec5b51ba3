import { createHmac } from "node:crypto";

import { hashToken } from "@whetstone/db";

import { deriveKey } from "../keys";
import type { Settings } from "../settings";
import { cookiePrefix } from "./auth";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A cookie, one per account, that shows that this browser has signed in to it before. It does not sign anyone in. */
function markFor(settings: Settings, email: string): string {
  const key = deriveKey(settings.secret, "sessions");
  const mark = createHmac("sha256", key).update(`known-browser ${email}`).digest("hex");
  return `${cookiePrefix(settings)}.known-${mark.slice(0, 8)}=${mark.slice(8)}`;
}

/** A mark is compared as a hash, so that the timing reveals nothing about the cookie's value. */
function digest(mark: string): string {
  return hashToken(mark).slice(0, 32);
}

/** The hashes of the marks that a request carries. */
export function marksOf(settings: Settings, headers: Headers): string[] {
  const prefix = `${cookiePrefix(settings)}.known-`;
  const cookies = (headers.get("cookie") ?? "").split(";").map((cookie) => cookie.trim());
  return cookies.filter((cookie) => cookie.startsWith(prefix)).map(digest);
}

export function isKnownBrowser(settings: Settings, marks: string[], email: string): boolean {
  return marks.includes(digest(markFor(settings, email)));
}

export function rememberBrowser(settings: Settings, responseHeaders: Headers, email: string): void {
  const secure = settings.publicUrl?.startsWith("https:") ? "; Secure" : "";
  const attributes = `Max-Age=${YEAR_SECONDS}; Path=/api/auth; HttpOnly; SameSite=Strict${secure}`;
  responseHeaders.append("set-cookie", `${markFor(settings, email)}; ${attributes}`);
}
