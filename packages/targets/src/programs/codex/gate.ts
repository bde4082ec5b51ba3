import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type Model, ModelError } from "@whetstone/core";
import type { Exchange } from "@whetstone/models";

import type { Ending, Session } from "../session";

/** These describe one connection, and not the request. */
const OWN_HEADERS = /^(host|connection|content-length|transfer-encoding|accept-encoding)$/;

/** A server on loopback that Codex takes for its provider. It puts each request through the run's limits. */
export type Gate = {
  url: string;
  /** Why a request was refused. Codex then ends its turn, after it has reported all that it did. */
  ending(): Ending | null;
  /** Resolves once every call is in the journal. */
  close(): Promise<void>;
};

export async function openGate(session: Session, relay: (exchange: Exchange) => Model): Promise<Gate> {
  // Other users of this machine can reach the port, and must not spend the key.
  const path = `/${randomUUID()}`;
  const calls: Promise<unknown>[] = [];
  let ending: Ending | null = null;

  /** The provider's stream, or null when the episode is to end. */
  async function pass(incoming: IncomingMessage): Promise<string | null> {
    const body = await text(incoming);
    const limit = session.isOver ? "time" : session.beginTurn();
    if (limit) ending = { limit };
    if (ending) return null;
    const given = Object.entries(incoming.headers).filter(([name]) => !OWN_HEADERS.test(name));
    const headers = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    let stream: string | null = null;
    const answered = (sent: string): void => {
      stream = sent;
    };
    // The body is given for its size. A program cannot be replayed, so no two requests may look the same to the journal.
    const request = { system: randomUUID(), messages: [{ role: "user" as const, content: body }] };
    const reply = await session.job.agent.ask(relay({ headers, body: JSON.parse(body), answered }), request);
    session.endTurn(reply, reply.durationMs);
    if (reply.tooLong && session.turns === 1) {
      throw new ModelError(
        "rejected",
        "The case is too long for the model's context. Shorten the skill or the case.",
      );
    }
    if (reply.tooLong) ending = { limit: "length" };
    else if (reply.refused || reply.truncated) ending = { stop: reply.refused ? "refused" : "cut-off" };
    return ending ? null : stream;
  }

  const server = createServer({ requestTimeout: 0 }, (incoming, outgoing) => {
    if (incoming.method !== "POST" || incoming.url !== `${path}/responses`) {
      outgoing.writeHead(404).end();
      return;
    }
    const call = pass(incoming).then(
      (stream) =>
        outgoing
          .writeHead(stream === null ? 400 : 200, { "content-type": "text/event-stream" })
          .end(stream ?? "The episode is over."),
      (error: unknown) => session.fail(error),
    );
    calls.push(call);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    ending: () => ending,
    async close() {
      server.close();
      server.closeAllConnections();
      await Promise.all(calls);
    },
  };
}
