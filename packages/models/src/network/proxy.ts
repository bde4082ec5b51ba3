// Which proxy a request goes through. The variables are read as curl and Go read them.

import { BlockList, isIP } from "node:net";

import { InputError } from "@whetstone/core";

type Variables = Record<string, string | undefined>;

export type ProxyServer = {
  /** It has no user name or password, so it is safe to show. */
  url: URL;
  /** The environment variable that names it. */
  variable: string;
  /** The value of `Proxy-Authorization`, when the variable has a user name. */
  authorization: string | null;
  /** The password, in each form in which a message might repeat it. */
  secrets: string[];
};

const LOOPBACK = ["localhost", "127.0.0.0/8", "::1", "0.0.0.0"];

/** An entry names a host with its subdomains, an address or a range of addresses, and may end with a port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const [, bare = entry, onlyPort = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (onlyPort !== port) return false;
  const [name = "", bits] = bare.replace(/^\*?\.|[[\]]|\.$/g, "").split("/");
  if (!isIP(host)) return name !== "" && `.${host}`.endsWith(`.${name}`);
  const family = (address: string): "ipv4" | "ipv6" => (isIP(address) === 4 ? "ipv4" : "ipv6");
  const mostBits = isIP(name) === 4 ? 32 : 128;
  if (!isIP(name) || !/^\d+$/.test(bits ?? "0") || Number(bits) > mostBits) return false;
  const range = new BlockList();
  range.addSubnet(name, Number(bits ?? mostBits), family(name));
  return range.check(host, family(host));
}

/** The lower-case variable wins when both are set. */
const setName = (env: Variables, name: string): string | undefined =>
  [name, name.toUpperCase()].find((each) => env[each]?.trim());

const exemptHosts = (env: Variables): string[] =>
  (env[setName(env, "no_proxy") ?? ""] ?? "").split(/[\s,]+/).filter(Boolean);

/** A `%` that starts no escape is taken as it is written. */
const unescaped = (text: string): string =>
  text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll("%", ""), "hex").toString());

function parseProxy(variable: string, value: string): ProxyServer | null {
  const text = value.includes("://") ? value.trim() : `http://${value.trim()}`;
  const given = URL.canParse(text) ? new URL(text) : null;
  // An unescaped "/", "?" or "#" in a password ends the address early, and a part of the password becomes its port.
  if (
    !given ||
    !/^https?:$/.test(given.protocol) ||
    (given.pathname + given.search + given.hash).includes("@")
  )
    return null;
  const password = unescaped(given.password);
  const token = given.username && Buffer.from(`${unescaped(given.username)}:${password}`).toString("base64");
  return {
    url: new URL(given.origin),
    variable,
    authorization: token ? `Basic ${token}` : null,
    secrets: [token, given.password, password].filter(Boolean),
  };
}

/** Null when the request goes direct, as one to loopback always does. Throws an `InputError` for an unusable proxy. */
export function proxyFor(url: URL, env: Variables = process.env): ProxyServer | null {
  const isSecure = url.protocol === "https:";
  const variable = setName(env, isSecure ? "https_proxy" : "http_proxy");
  if (variable === undefined) return null;
  const host = url.hostname.replace(/[[\]]|\.$/g, "");
  const port = url.port || (isSecure ? "443" : "80");
  if ([...LOOPBACK, ...exemptHosts(env)].some((entry) => covers(entry.toLowerCase(), host, port)))
    return null;
  const proxy = parseProxy(variable, env[variable] ?? "");
  if (proxy) return proxy;
  // The message does not quote the value, which may hold a password.
  throw new InputError(
    `${variable} must be an http or https address, such as http://user:password@proxy.example.com:3128. In a password, write / as %2F, ? as %3F and # as %23.`,
  );
}

/** The passwords of the proxies, for hiding them in what another program prints. */
export function proxySecrets(env: Variables): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    /^https?_proxy$/i.test(name) && value ? (parseProxy(name, value)?.secrets ?? []) : [],
  );
}

/** The variables that make another program reach loopback directly too. Empty when none about proxies is set. */
export function loopbackExemption(env: Variables): Variables {
  if (!["http_proxy", "https_proxy", "no_proxy"].some((name) => setName(env, name))) return {};
  const given = exemptHosts(env);
  const hosts = given.includes("*")
    ? "*"
    : [...new Set([...given, "localhost", "127.0.0.1", "::1"])].join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}
