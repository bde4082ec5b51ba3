import { BlockList, isIP } from "node:net";
import { homedir } from "node:os";
import path from "node:path";

import { InputError } from "@whetstone/core";
import { type OidcSettings, readOidcSettings } from "@whetstone/core/oidc-settings";
import { readListedHosts } from "@whetstone/core/webhook-hosts";

/** What `serve` itself must know. The web app reads the rest of the environment. */
export type ServeSettings = {
  host: string;
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  databaseUrl?: string;
  secret?: string;
  publicUrl?: string;
  setupToken?: string;
  oidc?: OidcSettings;
  /** Other machines can reach it, directly or through a proxy. */
  exposed: boolean;
};

export const MIN_SECRET_LENGTH = 32;
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const AGENT_PROGRAMS = ["claude-code", "codex"];
const INNGEST_KEYS = ["INNGEST_EVENT_KEY", "INNGEST_SIGNING_KEY"];

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function readServeSettings(environment: NodeJS.ProcessEnv): ServeSettings {
  const read = (name: string): string | undefined => environment[name] || undefined;
  const host = withoutBrackets(read("WHETSTONE_HOST") ?? "127.0.0.1");
  const publicUrl = read("WHETSTONE_URL");
  const hosts = publicUrl === undefined ? [host] : [host, publicHost(publicUrl)];
  const exposed = !hosts.every(isLoopback);

  checkInngest(read, exposed);
  const secret = read("WHETSTONE_SECRET");
  if (secret !== undefined && secret.length < MIN_SECRET_LENGTH) {
    throw new InputError(
      `WHETSTONE_SECRET must be at least ${MIN_SECRET_LENGTH} characters. Lengthen it, or unset it to have one generated.`,
    );
  }
  if (!LOG_LEVELS.includes(read("WHETSTONE_LOG_LEVEL") ?? "warn")) {
    throw new InputError(`WHETSTONE_LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);
  }
  const programs = read("WHETSTONE_AGENT_PROGRAMS")?.split(",") ?? [];
  if (!programs.every((name) => AGENT_PROGRAMS.includes(name.trim()))) {
    throw new InputError("WHETSTONE_AGENT_PROGRAMS must list claude-code, codex or both.");
  }
  for (const proxy of read("WHETSTONE_TRUSTED_PROXIES")?.split(",") ?? []) checkProxy(proxy.trim());
  readListedHosts(read("WHETSTONE_WEBHOOK_HOSTS"));
  return {
    host,
    port: readPort(read("PORT") ?? "3000"),
    // Outside the program's own folder, which an upgrade replaces.
    dataDir: path.resolve(read("WHETSTONE_DATA_DIR") ?? path.join(homedir(), ".whetstone")),
    databaseUrl: read("DATABASE_URL"),
    secret,
    publicUrl,
    setupToken: read("WHETSTONE_SETUP_TOKEN"),
    oidc: readOidcSettings(environment),
    exposed,
  };
}

function checkInngest(read: (name: string) => string | undefined, exposed: boolean): void {
  if (!["0", "false"].includes(read("INNGEST_DEV") ?? "0")) {
    if (!exposed) return;
    throw new InputError(
      "INNGEST_DEV accepts unsigned requests, so it is refused when other machines can reach the dashboard. Unset it, and set INNGEST_SIGNING_KEY and INNGEST_EVENT_KEY.",
    );
  }
  // With a key missing the dashboard would open, and every run would stay queued.
  const given = ["INNGEST_BASE_URL", ...INNGEST_KEYS].find(read);
  const missing = INNGEST_KEYS.filter((name) => !read(name));
  if (given && missing.length > 0) {
    throw new InputError(
      `${given} turns Inngest on, which also needs ${missing.join(" and ")}. Add what is missing, or unset Inngest's settings.`,
    );
  }
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InputError(`PORT must be a number from 0 to 65535, not ${JSON.stringify(text)}.`);
}

function checkProxy(proxy: string): void {
  const [, address = "", bits = "0"] = /^([^/]*)(?:\/(\d+))?$/.exec(proxy) ?? [];
  const family = isIP(address);
  if (family !== 0 && Number(bits) <= (family === 4 ? 32 : 128)) return;
  throw new InputError(
    `WHETSTONE_TRUSTED_PROXIES must list IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8, not ${JSON.stringify(proxy)}.`,
  );
}

function publicHost(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text)) {
    throw new InputError("WHETSTONE_URL must be a whole address, such as https://whetstone.example.com.");
  }
  const { href, origin, hostname } = new URL(text);
  if (href !== `${origin}/`) {
    throw new InputError(
      `WHETSTONE_URL must be only a host and its port, as in ${origin}. Whetstone cannot be served under a path, so give it a host name of its own.`,
    );
  }
  return withoutBrackets(hostname);
}

function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}

function isLoopback(host: string): boolean {
  const family = isIP(host);
  return family === 0
    ? host.toLowerCase() === "localhost"
    : LOOPBACK.check(host, family === 6 ? "ipv6" : "ipv4");
}
