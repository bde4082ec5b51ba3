// Where a webhook may lead. No message here repeats any part of an address, since an address can be a secret.

import type { LookupAddress, LookupAllOptions } from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";

import { InputError } from "@whetstone/core";
import { isListed, type ListedHost } from "@whetstone/core/webhook-hosts";
import { isLinkLocal, proxyFor } from "@whetstone/models";

import { LOOPBACK } from "../settings";

const PRIVATE_V4 = [
  ...["0.0.0.0/8", "127.0.0.0/8"], // This machine
  ...["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10"], // Private and carrier networks
  ...["192.0.0.0/24", "198.18.0.0/15", "224.0.0.0/3"], // Reserved, and multicast
  "168.63.129.16/32", // Azure's service for its own machines
];
const PRIVATE_V6 = [
  ...["fc00::/7", "fec0::/10", "ff00::/8"], // Unique-local, site-local and multicast
  ...["::/96", "::ffff:0:0:0/96", "64:ff9b:1::/48", "2001::/32", "2002::/16"], // Loopback, and ways to wrap IPv4
];

// An IPv4 rule also matches its `::ffff:` form. NAT64 is how an IPv6 network reaches public IPv4 too, so only its
// private part is refused.
const PRIVATE = new BlockList();
for (const range of [...PRIVATE_V4, ...PRIVATE_V6]) {
  const [network = "", bits] = range.split("/");
  if (isIP(network) === 4) {
    PRIVATE.addSubnet(network, Number(bits), "ipv4");
    PRIVATE.addSubnet(`64:ff9b::${network}`, 96 + Number(bits), "ipv6");
  } else PRIVATE.addSubnet(network, Number(bits), "ipv6");
}

const ASK = "Ask this server's operator to list its host in WHETSTONE_WEBHOOK_HOSTS.";
const IS_PRIVATE = `The address is on this machine or a private network, which is refused. ${ASK}`;

/** Throws unless a socket may connect to `host`. A name passes, and is checked when it is resolved. */
function checkHost(host: string, listed: boolean): void {
  if (isLinkLocal(host))
    throw new InputError("The address is link-local, which is refused. Use another address.");
  const address = host.replace(/^\[|\]$|%.*/g, "");
  const family = isIP(address);
  const isPrivate =
    family === 0 ? LOOPBACK.test(host) : PRIVATE.check(address, family === 4 ? "ipv4" : "ipv6");
  if (isPrivate && !listed) throw new InputError(IS_PRIVATE);
}

/**
 * Returns the address in its usual form, or throws an `InputError`. It is checked when it is saved, and again at each
 * attempt, since the operator's settings may have changed.
 */
export function checkWebhookUrl(text: string, hosts: readonly ListedHost[], env = process.env): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url === null || !["http:", "https:"].includes(url.protocol))
    throw new InputError("The address must be a whole https URL, such as https://example.com/whetstone.");
  if (url.username !== "" || url.password !== "")
    throw new InputError(
      "The address holds a user name or password. Remove it, and check the signature instead.",
    );
  const listed = isListed(url, hosts);
  checkHost(url.hostname, listed);
  if (!listed && proxyFor(url, env) !== null)
    throw new InputError(
      `This server is behind a proxy, so webhooks reach only the hosts that are listed. ${ASK}`,
    );
  if (!listed && url.protocol === "http:")
    throw new InputError(
      "The address must start with https://, unless this server's operator lists its host in WHETSTONE_WEBHOOK_HOSTS.",
    );
  return url.origin + url.pathname + url.search;
}

export type Resolver = (hostname: string, options: LookupAllOptions) => Promise<LookupAddress[]>;

/** The DNS lookup for one request. The socket uses the result that was checked, so DNS cannot change it later. */
export function checkedLookup(resolve: Resolver, listed: boolean): LookupFunction {
  return (hostname, options, done) => {
    resolve(hostname, { ...options, all: true })
      .then((found) => {
        for (const { address } of found) checkHost(address, listed);
        return found;
      })
      .then(
        (found) => (options.all ? done(null, found) : done(null, found[0]?.address ?? "", found[0]?.family)),
        (error: NodeJS.ErrnoException) => done(error, []),
      );
  };
}
