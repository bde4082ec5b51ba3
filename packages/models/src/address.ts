import type { LookupAddress, LookupAllOptions } from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";

import { InputError } from "@whetstone/core";

import { AttemptFailure } from "./failure";

// Cloud machines hand out their own credentials at these addresses. IPv4 rules also match `::ffff:` forms.
const LINK_LOCAL = new BlockList();
LINK_LOCAL.addSubnet("169.254.0.0", 16, "ipv4");
LINK_LOCAL.addSubnet("fe80::", 10, "ipv6");
LINK_LOCAL.addSubnet("64:ff9b::169.254.0.0", 112, "ipv6");
LINK_LOCAL.addAddress("fd00:ec2::254", "ipv6");

export function isLinkLocal(host: string): boolean {
  const address = host.replace(/^\[|\]$|%.*/g, "");
  const family = isIP(address);
  return family !== 0 && LINK_LOCAL.check(address, family === 4 ? "ipv4" : "ipv6");
}

/** Returns the address in its usual form, or throws an `InputError`. No message repeats it: it may hold a secret. */
export function checkBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url === null || !["http:", "https:"].includes(url.protocol)) {
    throw new InputError("The address must be an http or https URL, such as http://127.0.0.1:11434/v1.");
  }
  if (url.username !== "" || url.password !== "") {
    throw new InputError(
      "The address holds a user name or password. Remove it, and give the API key separately.",
    );
  }
  if (url.search !== "" || url.hash !== "") {
    throw new InputError("The address must end with its path. Remove the part from the ? or # on.");
  }
  if (isLinkLocal(url.hostname)) {
    throw new InputError(`${url.hostname} is a link-local address, which is refused. Use another address.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
}

type Resolver = (hostname: string, options: LookupAllOptions) => Promise<LookupAddress[]>;

/** A DNS lookup that refuses link-local addresses. The socket uses the checked result, so DNS cannot change it later. */
export function guardedLookup(resolve: Resolver): LookupFunction {
  return (hostname, options, done) => {
    resolve(hostname, { ...options, all: true }).then(
      (found) => {
        const refused = found.find(({ address }) => isLinkLocal(address));
        if (refused !== undefined) {
          const what = `has the link-local address ${refused.address}, which is refused`;
          done(new AttemptFailure({ kind: "fatal", what, next: "Use another address." }), []);
        } else if (options.all) done(null, found);
        else done(null, found[0]?.address ?? "", found[0]?.family);
      },
      (error: NodeJS.ErrnoException) => done(error, []),
    );
  };
}
