import { randomBytes } from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";

import type { Settings } from "../settings";

// Kept on `globalThis`, because Next loads this module once per bundle and the process must subscribe only once.
const shared = globalThis as { whetstonePeerHeader?: string };

/**
 * Next gives a route no socket, and keeps whatever X-Forwarded-For the client sent. So Node itself puts the
 * socket's address in a header, under a name that no client can guess.
 */
function stampRequests(): string {
  const name = `x-whetstone-peer-${randomBytes(16).toString("hex")}`;
  subscribe("http.server.request.start", (message) => {
    const { request } = message as { request: IncomingMessage };
    request.headers[name] = request.socket.remoteAddress;
  });
  return name;
}

shared.whetstonePeerHeader ??= stampRequests();
const PEER_HEADER = shared.whetstonePeerHeader;

const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

function listProxies(text: string | undefined): BlockList {
  const list = new BlockList();
  for (const entry of text?.split(",") ?? []) {
    const [address = "", bits] = entry.trim().split("/");
    if (bits === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(bits), familyOf(address));
  }
  return list;
}

/** One IPv6 client usually has a whole /64. */
function networkOf(address: string): string {
  const ipv4 = /^(?:::ffff:)?([\d.]+)$/i.exec(address)?.[1];
  if (ipv4) return ipv4;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":")}::/64`;
}

/**
 * The client's address, for counting failed attempts. Null when only a proxy's address is known, because counting
 * against that would let one attacker lock everybody out.
 */
export function clientAddress(headers: Headers, { publicUrl, trustedProxies }: Settings): string | null {
  if (publicUrl && !trustedProxies) return null;
  const proxies = listProxies(trustedProxies);
  // Each proxy appends the address that it heard from, so entries before the last untrusted address may be forged.
  const hops = [...(headers.get("x-forwarded-for")?.split(",") ?? []), headers.get(PEER_HEADER) ?? ""];
  const client = hops
    .map((hop) => hop.trim())
    .findLast((hop) => !isIP(hop) || !proxies.check(hop, familyOf(hop)));
  return client && isIP(client) ? networkOf(client) : null;
}
