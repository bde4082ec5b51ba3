import http, { type IncomingMessage, type RequestOptions } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { urlToHttpOptions } from "node:url";

import { AttemptFailure } from "../failure";
import { type Abandoning, agentFor } from "./agents";
import { refuseLinkLocalName } from "./precheck";
import type { ProxyServer } from "./proxy";
import { proxyOutage, proxyRefusal } from "./proxy-failure";

/** A NAT drops a connection that is silent for a few minutes, as one is while a model thinks. */
const KEEP_ALIVE_MS = 15_000;

export type Outgoing = {
  method: string;
  headers: Record<string, string>;
  body: string | Uint8Array | null;
  signal: AbortSignal | undefined;
  proxy: ProxyServer | null;
  /** Replaces the lookup that refuses link-local addresses, for a direct request. */
  lookup?: LookupFunction;
  /** Is called once the whole request has left this machine. */
  onSent?(): void;
};

/** A plain http request is handed to the proxy whole, because most proxies open tunnels only to port 443. */
function forwarded(url: URL, proxy: ProxyServer, headers: Outgoing["headers"]): https.RequestOptions {
  const { authorization } = proxy;
  const { protocol, hostname, port } = urlToHttpOptions(proxy.url);
  return {
    ...{ protocol, hostname, port, path: url.origin + url.pathname + url.search },
    // Tinyproxy closes each connection without saying so, and a request that reused one would be lost.
    agent: false,
    // Node would otherwise check an https proxy's certificate against the `Host` header.
    servername: hostname && !isIP(hostname) ? hostname : "",
    headers: { ...headers, host: url.host, ...(authorization && { "proxy-authorization": authorization }) },
  };
}

/** Sends one request, and follows no redirect. A proxy's refusal is thrown as an `AttemptFailure`. */
export async function sendRequest(url: URL, outgoing: Outgoing): Promise<IncomingMessage> {
  const { method, body, signal, proxy, lookup, onSent } = outgoing;
  if (proxy) await refuseLinkLocalName(url.hostname);
  const headers = {
    ...outgoing.headers,
    ...(body !== null && { "content-length": String(Buffer.byteLength(body)) }),
  };
  const forwarder = url.protocol === "http:" ? proxy : null;
  const route: RequestOptions & Abandoning = forwarder
    ? forwarded(url, forwarder, headers)
    : {
        ...urlToHttpOptions(url),
        headers,
        // A pooled connection may be one that another lookup allowed.
        ...(lookup && !proxy ? { agent: false, lookup } : { agent: agentFor(url, proxy), abandon: signal }),
      };
  return new Promise((resolve, reject) => {
    const client = route.protocol === "https:" ? https : http;
    const request = client.request({ ...route, method, signal }, (response) => {
      if (!forwarder || response.statusCode !== 407) return resolve(response);
      response.destroy();
      reject(new AttemptFailure({ ...proxyRefusal(forwarder, 407), lost: false }));
    });
    let sent = false;
    request.on("error", (error) => {
      const isOutage = forwarder && !sent && !signal?.aborted && !(error instanceof AttemptFailure);
      reject(isOutage ? new AttemptFailure(proxyOutage(forwarder, error)) : error);
    });
    // With no listener, a request that is answered with 101 never ends, not even on an abort.
    request.on("upgrade", (_reply, socket) => {
      socket.destroy();
      reject(Object.assign(new Error("The server switched to another protocol."), { code: "ECONNRESET" }));
    });
    request.setSocketKeepAlive(true, KEEP_ALIVE_MS);
    if (body !== null) {
      request.write(body, (error) => {
        sent = !error;
        if (sent) onSent?.();
      });
    }
    request.end();
  });
}
