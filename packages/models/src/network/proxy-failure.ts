import type { Failure } from "../failure";
import { isUntrustedCertificate } from "./certificate";
import type { ProxyServer } from "./proxy";

const through = ({ url }: ProxyServer): string => `could not be reached through the proxy at ${url.host}`;

/** The proxy answered for itself, so the server never got the request. */
export function proxyRefusal(proxy: ProxyServer, status: number): Failure {
  const { variable, authorization } = proxy;
  const which = (did: string): string => `${through(proxy)}, which ${did} (HTTP ${status})`;
  // Tinyproxy answers a wrong password with 401.
  if (status === 407 || status === 401) {
    return authorization === null
      ? {
          kind: "fatal",
          what: which("wants a password"),
          next: `Put it in ${variable}, as in ${proxy.url.protocol}//user:password@${proxy.url.host}.`,
        }
      : {
          kind: "fatal",
          what: which("refused the password"),
          next: `Check the user name and password in ${variable}.`,
        };
  }
  if (status >= 500 || status === 408 || status === 429) {
    const next = "Check the address. If the host is inside your network, add it to NO_PROXY.";
    return { kind: "transient", what: which("could not connect to it"), next };
  }
  const next = "Ask the proxy's operator to allow the host and its port, or add the host to NO_PROXY.";
  return { kind: "fatal", what: which("refused to connect to it"), next };
}

/** There is no connection to the proxy itself. */
export function proxyOutage(proxy: ProxyServer, error: unknown): Failure {
  const { code, message } = error as NodeJS.ErrnoException;
  const isUntrusted = isUntrustedCertificate(code ?? "");
  return {
    kind: isUntrusted ? "fatal" : "transient",
    what: `${through(proxy)} (${code ?? message})`,
    next: isUntrusted
      ? "Name the authority that signed the proxy's certificate in NODE_EXTRA_CA_CERTS."
      : `Check ${proxy.variable}, and that the proxy is running.`,
  };
}
