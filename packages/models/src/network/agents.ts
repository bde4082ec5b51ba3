import { lookup } from "node:dns/promises";
import http, { type ClientRequest } from "node:http";
import https from "node:https";
import type { Socket } from "node:net";

import { HttpsProxyAgent } from "https-proxy-agent";

import { guardedLookup } from "../address";
import { AttemptFailure } from "../failure";
import { type ProxyServer, proxyFor } from "./proxy";
import { proxyOutage, proxyRefusal } from "./proxy-failure";

// `timeout` closes idle sockets only, just before the 5 s after which many servers close them.
const POOLED = { keepAlive: true, timeout: 4000, lookup: guardedLookup(lookup) };
const HTTP = new http.Agent(POOLED);
const HTTPS = new https.Agent(POOLED);

/** Node does not hand a request's `signal` to its agent, so a request repeats it under this name. */
export type Abandoning = { abandon?: AbortSignal };

type ConnectOptions = Parameters<HttpsProxyAgent<string>["connect"]>[1];

/** The library would pass a proxy's refusal on as the server's answer, and wait for a silent proxy for ever. */
class Tunnel extends HttpsProxyAgent<string> {
  readonly #server: ProxyServer;

  constructor(server: ProxyServer) {
    // The library logs its URL under DEBUG, so the password goes in a header.
    const headers = server.authorization === null ? {} : { "Proxy-Authorization": server.authorization };
    super(server.url, { keepAlive: true, headers });
    this.options.timeout = POOLED.timeout;
    this.#server = server;
  }

  override async connect(request: ClientRequest, options: ConnectOptions & Abandoning): Promise<Socket> {
    const { abandon } = options;
    abandon?.throwIfAborted();
    // The socket outlives this request, so the request's own signal must not stay on it.
    const connecting = new AbortController();
    const stop = (): void => connecting.abort();
    abandon?.addEventListener("abort", stop);
    this.connectOpts.signal = connecting.signal;
    let status = 0;
    request.once("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      status = statusCode;
    });
    const socket = await super
      .connect(request, options)
      .catch((error: unknown) => {
        abandon?.throwIfAborted();
        throw new AttemptFailure(proxyOutage(this.#server, error));
      })
      .finally(() => abandon?.removeEventListener("abort", stop));
    if (status !== 200) throw new AttemptFailure(proxyRefusal(this.#server, status));
    return socket;
  }
}

const tunnels = new Map<string, Tunnel>();

/** An agent that keeps its connections open, and tunnels through the proxy for this URL if there is one. */
export function agentFor(url: URL, proxy: ProxyServer | null = proxyFor(url)): http.Agent {
  if (proxy === null) return url.protocol === "https:" ? HTTPS : HTTP;
  const key = JSON.stringify(proxy);
  const tunnel = tunnels.get(key) ?? new Tunnel(proxy);
  tunnels.set(key, tunnel);
  return tunnel;
}
