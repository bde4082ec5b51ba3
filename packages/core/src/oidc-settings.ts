// `whetstone serve` checks these settings before it starts anything, and the server reads them. They are here because the
// core is the one package that both may import.

import { InputError } from "./errors";

const ROLES = ["viewer", "editor", "reviewer", "admin"] as const;
const DOMAIN = /^([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/i;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const PREFIX = "WHETSTONE_OIDC_";

export const OIDC_CALLBACK_PATH = "/api/auth/oidc/callback";

/** How people sign in through the operator's OpenID Connect provider. */
export type OidcSettings = {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Where the provider sends the browser back to. */
  redirectUri: string;
  /** In lower case. An address must be at exactly one of them. */
  domains: string[];
  /** What the sign-in button calls the provider. */
  name: string;
  /** The role of someone who comes with no account and no invitation. When null, they need an invitation. */
  newcomerRole: (typeof ROLES)[number] | null;
  /** The workspace that newcomers join. When null, it is the server's oldest. */
  workspaceId: string | null;
  /** Counts an address as verified when the provider does not say whether it is. */
  trustEmail: boolean;
  /** False when the provider is the only way to sign in. */
  passwords: boolean;
};

type Environment = Record<string, string | undefined>;

/** Returns undefined when no provider is set, and throws an `InputError` for a setting that cannot work. */
export function readOidcSettings(environment: Environment): OidcSettings | undefined {
  const read = (name: string): string | undefined => environment[name]?.trim() || undefined;
  function oneOf<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const value = values.find((known) => known === read(name));
    if (value || !read(name)) return value;
    throw new InputError(`${name} must be one of ${values.join(", ")}, not ${JSON.stringify(read(name))}.`);
  }

  const passwords = oneOf("WHETSTONE_PASSWORDS", ["on", "off"]) !== "off";
  const given = Object.keys(environment).find((name) => name.startsWith(PREFIX) && read(name));
  if (!given) {
    if (passwords) return undefined;
    throw new InputError(
      "With WHETSTONE_PASSWORDS=off and no identity provider, nobody could sign in. Set WHETSTONE_OIDC_ISSUER, or leave passwords on.",
    );
  }
  function need(name: string, meaning: string): string {
    const value = read(name);
    if (value) return value;
    throw new InputError(
      `${given} turns on signing in through an identity provider, which also needs ${name}. Set it to ${meaning}.`,
    );
  }

  return {
    issuer: checkIssuer(need("WHETSTONE_OIDC_ISSUER", "the provider's issuer address")),
    clientId: need("WHETSTONE_OIDC_CLIENT_ID", "the client id that the provider gave Whetstone"),
    clientSecret: need("WHETSTONE_OIDC_CLIENT_SECRET", "the client secret that the provider gave Whetstone"),
    domains: readDomains(need("WHETSTONE_OIDC_DOMAINS", "your email domains, such as example.com")),
    redirectUri: new URL(OIDC_CALLBACK_PATH, need("WHETSTONE_URL", "the address that people open")).href,
    name: read("WHETSTONE_OIDC_NAME") ?? "your company account",
    newcomerRole: oneOf("WHETSTONE_OIDC_ROLE", ROLES) ?? null,
    workspaceId: read("WHETSTONE_OIDC_WORKSPACE") ?? null,
    trustEmail: ["1", "true"].includes(
      oneOf("WHETSTONE_OIDC_TRUST_EMAIL", ["0", "1", "false", "true"]) ?? "",
    ),
    passwords,
  };
}

/** Whether a client secret or a token may be sent to this address: it is HTTPS, or on this machine. */
export function isSecureAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === "https:" || (protocol === "http:" && LOOPBACK.test(hostname));
}

function checkIssuer(issuer: string): string {
  if (isSecureAddress(issuer) && !/[?#@]|\/\.well-known\//.test(issuer)) return issuer;
  throw new InputError(
    "WHETSTONE_OIDC_ISSUER must be an https address such as https://login.example.com, with no password, query or /.well-known part.",
  );
}

function readDomains(list: string): string[] {
  return list.split(",").map((entry) => {
    if (DOMAIN.test(entry.trim())) return entry.trim().toLowerCase();
    throw new InputError(
      `WHETSTONE_OIDC_DOMAINS must list whole domains, such as example.com,eu.example.com, not ${JSON.stringify(entry)}.`,
    );
  });
}
