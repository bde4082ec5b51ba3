import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { SetupError } from "@whetstone/db/admin";

type Reservation = {
  port: number;
  /** Where this machine reaches the port. */
  url: string;
  release(): Promise<void>;
};

const LOOPBACK_FOR_WILDCARD: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** Holds the port while the database starts, so that a busy one is reported first and nobody takes it meanwhile. */
export async function reservePort(host: string, port: number): Promise<Reservation> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    throw new SetupError(explain(cause, host, port), { cause });
  });
  const bound = (server.address() as AddressInfo).port;
  return {
    port: bound,
    url: localUrl(host, bound),
    release: () => new Promise((resolve) => server.close(() => resolve())),
  };
}

/** Where this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const reachable = LOOPBACK_FOR_WILDCARD[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

function explain({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. Stop what is using it, or set PORT to another.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
  return `Cannot listen on ${host} (${code}). Set WHETSTONE_HOST to one of this machine's addresses.`;
}
