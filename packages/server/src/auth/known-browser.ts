import { createHmac } from "node:crypto";

import { hashToken } from "@whetstone/db";

import { deriveKey } from "../keys";
import type { Settings } from "../settings";
import { cookiePrefix } from "./auth";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A cookie for each account. It signs nobody in: it only shows that this browser once knew the password. */
function markFor(settings: Settings, email: string): string {
  const key = deriveKey(settings.secret, "sessions");
  const mark = createHmac("sha256", key).update(`known-browser ${email}`).digest("hex");
  return `${cookiePrefix(settings)}.known-${mark.slice(0, 8)}=${mark.slice(8)}`;
}

export function isKnownBrowser(settings: Settings, headers: Headers, email: string): boolean {
  // Comparing hashes lets the time taken say nothing of the mark.
  const wanted = hashToken(markFor(settings, email));
  return (headers.get("cookie") ?? "").split(";").some((cookie) => hashToken(cookie.trim()) === wanted);
}

export function rememberBrowser(settings: Settings, responseHeaders: Headers, email: string): void {
  const secure = settings.publicUrl?.startsWith("https:") ? "; Secure" : "";
  const attributes = `Max-Age=${YEAR_SECONDS}; Path=/api/auth; HttpOnly; SameSite=Strict${secure}`;
  responseHeaders.append("set-cookie", `${markFor(settings, email)}; ${attributes}`);
}
