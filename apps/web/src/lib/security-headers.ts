/**
 * Scripts run only with this response's nonce. Styles may be inline, since the charts, the editor and the
 * menus set theirs that way. React needs `eval` in development only.
 */
function contentPolicy(nonce: string): string {
  const inDevelopment = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${inDevelopment}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Page headers that can only be computed per request. The static ones, for every response, are in next.config.ts. */
export function pageHeaders(): Record<string, string> {
  const overHttps = process.env.WHETSTONE_URL?.startsWith("https:");
  return {
    "Content-Security-Policy": contentPolicy(btoa(crypto.randomUUID())),
    ...(overHttps && { "Strict-Transport-Security": "max-age=31536000" }),
  };
}
