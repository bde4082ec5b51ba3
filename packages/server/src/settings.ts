import { delimiter } from "node:path";

import { type OidcSettings, readOidcSettings } from "@whetstone/core/oidc-settings";
import { type ListedHost, readListedHosts } from "@whetstone/core/webhook-hosts";
import { CLOUD_NAMES, type CloudName, type ModelOptions, machineVariables } from "@whetstone/models";
import { z } from "zod";

const optionalText = z
  .string()
  .optional()
  .transform((value) => value || undefined);
const flag = optionalText.transform((value) => value === "1" || value === "true");
const list = optionalText.transform((value) => value?.split(",").map((name) => name.trim()) ?? []);

export const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|::1|\[::1\])$/;

const AGENT_PROGRAMS = ["claude-code", "codex"] as const;
export type AgentProgram = (typeof AGENT_PROGRAMS)[number];

const environmentSchema = z.object({
  DATABASE_URL: z.string("DATABASE_URL is not set. Start the dashboard with `whetstone serve`."),
  WHETSTONE_SECRET: z
    .string("WHETSTONE_SECRET is not set. Start the dashboard with `whetstone serve`.")
    .min(32, "WHETSTONE_SECRET must be at least 32 characters."),
  WHETSTONE_HOST: optionalText,
  WHETSTONE_URL: optionalText,
  WHETSTONE_TRUSTED_PROXIES: optionalText,
  WHETSTONE_SETUP_TOKEN: optionalText,
  WHETSTONE_OPEN_SIGNUP: flag,
  WHETSTONE_CLAUDE_CODE: flag,
  WHETSTONE_AGENT_PROGRAMS: list.pipe(
    z.array(z.enum(AGENT_PROGRAMS, "WHETSTONE_AGENT_PROGRAMS must list claude-code, codex or both.")),
  ),
  WHETSTONE_CLOUD_CREDENTIALS: list.pipe(
    z.array(z.enum(CLOUD_NAMES, "WHETSTONE_CLOUD_CREDENTIALS must list azure, bedrock or vertex.")),
  ),
  WHETSTONE_CODEX_BIN: optionalText,
  WHETSTONE_DATA_DIR: optionalText,
  WHETSTONE_PORTABLE_SANDBOX: flag,
  WHETSTONE_MOUNTS: optionalText,
  WHETSTONE_WEBHOOK_HOSTS: optionalText,
  PORT: optionalText,
  WHETSTONE_LOG_LEVEL: optionalText,
  WHETSTONE_EXAMPLES_DIR: optionalText,
  INNGEST_BASE_URL: optionalText,
  INNGEST_SERVE_ORIGIN: optionalText,
  INNGEST_EVENT_KEY: optionalText,
  INNGEST_SIGNING_KEY: optionalText,
  INNGEST_DEV: optionalText,
});

export type InngestSettings = {
  baseUrl?: string;
  eventKey?: string;
  signingKey?: string;
  dev: boolean /** Where Inngest reaches this server. */;
  serveOrigin?: string;
};

export type Settings = {
  databaseUrl: string;
  /** The keys that sign sessions and encrypt provider keys are derived from it. */
  secret: string;
  host: string;
  /** The address that people open, when it is not the one that the server listens on. */
  publicUrl?: string;
  /** A comma-separated list of the proxy addresses and ranges whose X-Forwarded-For is trusted. */
  trustedProxies?: string;
  /** When set, making the first account needs it. */
  setupToken?: string;
  /** Lets anyone sign up after the first account, each into a workspace of their own. */
  openSignUp: boolean;
  /** Absent unless people can sign in through an identity provider. */
  oidc?: OidcSettings;
  /** Absent unless the operator lets connections run Claude Code. It holds no provider key or address. */
  claudeCode?: ModelOptions["claudeCode"];
  /** The clouds whose connections may sign in as this machine. */
  cloudCredentials: CloudName[];
  agentPrograms: {
    /** The programs that the operator lets work as the agent. */
    allowed: AgentProgram[];
    /** The variables that they start with. None holds a provider's key or address. */
    env: Record<string, string | undefined>;
    /** The folders that their commands must not read. */
    hidden: string[];
  };
  sandbox: {
    /** The portable sandbox runs as the server's own user, so a server that others can reach uses it only when told to. */
    portable: boolean;
    /** The folders that every run's commands can read in bubblewrap. */
    mounts: string[];
  };
  webhooks: {
    /** The hosts that webhooks may reach on a private network, over plain HTTP, or through a proxy. */
    hosts: ListedHost[];
    /** Where the links in their messages lead. */
    linkOrigin: string;
  };
  logLevel: string;
  /** The package's `examples` folder, which `whetstone serve` passes on. */
  examplesFolder: string;
  /** Null runs the workflow in this process. */
  inngest: InngestSettings | null;
};

/** The address at which the server listens, as a browser on this machine would open it. */
function ownOrigin(host: string, port = "3000"): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const parsed = environmentSchema.safeParse(environment);
  if (!parsed.success) throw new Error(parsed.error.issues[0]?.message);
  const env = parsed.data;
  const dev = env.INNGEST_DEV !== undefined && !["0", "false"].includes(env.INNGEST_DEV);
  const inngest = {
    baseUrl: env.INNGEST_BASE_URL ?? (env.INNGEST_DEV?.startsWith("http") ? env.INNGEST_DEV : undefined),
    eventKey: env.INNGEST_EVENT_KEY,
    signingKey: env.INNGEST_SIGNING_KEY,
    dev,
  };
  // Behind a proxy, Next.js gives a request the address that the server listens on, which Inngest may not reach.
  const serveOrigin = env.INNGEST_SERVE_ORIGIN ?? env.WHETSTONE_URL;
  const host = env.WHETSTONE_HOST ?? "127.0.0.1";
  const hosts = env.WHETSTONE_URL === undefined ? [host] : [host, new URL(env.WHETSTONE_URL).hostname];
  return {
    databaseUrl: env.DATABASE_URL,
    secret: env.WHETSTONE_SECRET,
    host,
    publicUrl: env.WHETSTONE_URL,
    trustedProxies: env.WHETSTONE_TRUSTED_PROXIES,
    setupToken: env.WHETSTONE_SETUP_TOKEN,
    openSignUp: env.WHETSTONE_OPEN_SIGNUP,
    oidc: readOidcSettings(environment),
    claudeCode: env.WHETSTONE_CLAUDE_CODE ? { env: machineVariables(environment) } : undefined,
    cloudCredentials: env.WHETSTONE_CLOUD_CREDENTIALS,
    agentPrograms: {
      allowed: env.WHETSTONE_AGENT_PROGRAMS,
      env: { ...machineVariables(environment), WHETSTONE_CODEX_BIN: env.WHETSTONE_CODEX_BIN },
      hidden: env.WHETSTONE_DATA_DIR ? [env.WHETSTONE_DATA_DIR] : [],
    },
    sandbox: {
      portable: env.WHETSTONE_PORTABLE_SANDBOX || hosts.every((name) => LOOPBACK.test(name)),
      mounts: env.WHETSTONE_MOUNTS?.split(delimiter).filter(Boolean) ?? [],
    },
    webhooks: {
      hosts: readListedHosts(env.WHETSTONE_WEBHOOK_HOSTS),
      linkOrigin: env.WHETSTONE_URL ?? ownOrigin(host, env.PORT),
    },
    logLevel: env.WHETSTONE_LOG_LEVEL ?? "warn",
    examplesFolder: env.WHETSTONE_EXAMPLES_DIR ?? "examples",
    inngest: Object.values(inngest).some(Boolean) ? { ...inngest, serveOrigin } : null,
  };
}
