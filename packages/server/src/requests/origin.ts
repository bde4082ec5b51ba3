import { LOOPBACK, type Settings } from "../settings";

function isOurs(origin: string, host: string | null, settings: Settings): boolean {
  if (!URL.canParse(origin)) return false;
  const url = new URL(origin);
  if (settings.publicUrl && url.origin === new URL(settings.publicUrl).origin) return true;
  // Any site can point a name of its own at loopback, and its Origin and Host then agree.
  return url.host === host && (LOOPBACK.test(url.hostname) || !LOOPBACK.test(settings.host));
}

/**
 * Why a change is refused as coming from another site's page, or null. SameSite cookies are not enough:
 * they are sent from another port or subdomain, and a multipart form needs no preflight.
 */
export function crossOriginRefusal({ method, headers }: Request, settings: Settings): string | null {
  if (method === "GET" || method === "HEAD") return null;
  const origin = headers.get("origin");
  if (origin === null) {
    return headers.has("cookie") ? "A change made with a cookie needs an Origin header. Send one." : null;
  }
  if (isOurs(origin, headers.get("host"), settings)) return null;
  return "This request came from a page at another address. If that address is this server's, set WHETSTONE_URL to it.";
}
