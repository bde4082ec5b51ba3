import { createServer, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";

import { listen } from "./listen";
import type { Server } from "./server";

type Reply = { status: number; headers: IncomingHttpHeaders; body: Buffer | string };

const BAD_GATEWAY: Reply = { status: 502, headers: {}, body: "" };
const ACCEPTED: Reply = { status: 200, headers: {}, body: JSON.stringify({ status: 200, ids: ["dropped"] }) };

function forward(origin: string, { url, method, headers }: IncomingMessage, body: Buffer): Promise<Reply> {
  const options = { method, agent: false, headers: { ...headers, "accept-encoding": "identity" } };
  return new Promise<IncomingMessage>((resolve, reject) => {
    request(origin + url, options, resolve)
      .on("error", reject)
      .end(body);
  })
    .then(async (reply) => ({
      status: reply.statusCode ?? 0,
      headers: reply.headers,
      body: await buffer(reply),
    }))
    .catch(() => BAD_GATEWAY);
}

/** Stands between the servers and Inngest, both ways. It sends steps to the servers in turn. */
export class Switchboard {
  url = "";
  inngestUrl = "";
  /** Whether a server has told Inngest of its function. */
  synced = false;
  readonly #servers: readonly Server[];
  readonly #drops: (() => void)[] = [];
  readonly #doubles: (() => void)[] = [];
  #turn = 0;
  readonly #http = createServer(async (incoming, outgoing) => {
    const { status, headers, body } = await buffer(incoming).then(
      (sent) => this.#route(incoming, sent),
      () => BAD_GATEWAY,
    );
    outgoing.writeHead(status, headers).end(body);
  });

  constructor(servers: readonly Server[]) {
    this.#servers = servers;
  }

  async open(): Promise<void> {
    this.url = `http://127.0.0.1:${await listen(this.#http)}`;
  }

  close(): void {
    this.#http.close().closeAllConnections();
  }

  /** Settles once an event has been acknowledged and thrown away. */
  dropEvent(): Promise<void> {
    return new Promise((dropped) => this.#drops.push(dropped));
  }

  /** Settles once two servers have been given the same step, and are seen to have overlapped. */
  doubleStep(): Promise<void> {
    return new Promise((doubled) => this.#doubles.push(doubled));
  }

  async #route(incoming: IncomingMessage, body: Buffer): Promise<Reply> {
    if (incoming.url?.startsWith("/api/inngest")) return this.#toServers(incoming, body);
    const dropped = incoming.url?.startsWith("/e/") && this.#drops.shift();
    if (!dropped) return this.inngestUrl ? forward(this.inngestUrl, incoming, body) : BAD_GATEWAY;
    dropped();
    return ACCEPTED;
  }

  async #toServers(incoming: IncomingMessage, body: Buffer): Promise<Reply> {
    const up = this.#servers.filter((server) => server.up);
    this.#turn += 1;
    const first = up[this.#turn % up.length];
    const second = up.find((server) => server !== first);
    if (!first) return BAD_GATEWAY;

    const doubled = incoming.method === "POST" && second && this.#doubles.shift();
    const replying = forward(first.url, incoming, body);
    if (doubled) {
      void Promise.all([replying, forward(second.url, incoming, body)]).then((replies) => {
        const said = (outcome: string) => replies.some((each) => each.body.includes(`"data":"${outcome}"`));
        if (said("busy") && said("more")) doubled();
        else this.#doubles.push(doubled);
      });
    }
    const reply = await replying;
    this.synced ||= incoming.method === "PUT" && reply.status === 200;
    return reply;
  }
}
