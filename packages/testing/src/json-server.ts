import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export type JsonRequest = { path: string; headers: IncomingHttpHeaders; body: Record<string, unknown> };

export type JsonResponse = {
  status?: number;
  headers?: Record<string, string>;
  /** A string is sent as it is, and anything else as JSON. */
  body?: unknown;
  /** `hang` never answers, `drop` closes before the headers, and `cut-off` closes halfway through the body. */
  fault?: "hang" | "drop" | "cut-off";
};

export type JsonServer = { origin: string; requests: JsonRequest[]; close(): Promise<void> };

/** `keepsRequests: false` leaves `requests` empty, for a server that takes too many to hold in memory. */
export type Keeping = { keepsRequests?: boolean };

/** Real HTTP on loopback. An error thrown by `handler` is answered with a 500, and thrown again by `close`. */
export async function startJsonServer(
  handler: (request: JsonRequest) => JsonResponse | Promise<JsonResponse>,
  { keepsRequests = true }: Keeping = {},
): Promise<JsonServer> {
  const requests: JsonRequest[] = [];
  const errors: unknown[] = [];

  const server = createServer(async (incoming, outgoing) => {
    // A client that is killed while it sends is a fault that tests cause on purpose.
    const sent = await text(incoming).catch(() => null);
    if (sent === null) return;
    try {
      const request = { path: incoming.url ?? "", headers: incoming.headers, body: JSON.parse(sent || "{}") };
      if (keepsRequests) requests.push(request);
      send(outgoing, await handler(request));
    } catch (error) {
      errors.push(error);
      send(outgoing, { status: 500, body: { error: { message: String(error) } } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      if (errors.length > 0) throw errors[0];
    },
  };
}

function send(outgoing: ServerResponse, { status = 200, headers, body = "", fault }: JsonResponse): void {
  if (fault === "hang") return;
  if (fault === "drop") {
    outgoing.destroy();
    return;
  }
  const bytes = Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
  outgoing.writeHead(status, {
    "content-type": "application/json",
    "content-length": bytes.length,
    ...headers,
  });
  if (fault === "cut-off") outgoing.write(bytes.subarray(0, bytes.length >> 1), () => outgoing.destroy());
  else outgoing.end(bytes);
}
