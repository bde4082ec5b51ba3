import { loopbackExemption } from "../network/proxy";

export type Variables = Record<string, string | undefined>;

/** Variables that locate the program, its sign-in and the network. None holds a provider's key or address. */
const MACHINE =
  /^(WHETSTONE_CLAUDE_BIN|PATH|HOME|USER|LOGNAME|LANG|LC_ALL|TZ|XDG_CONFIG_HOME|CLAUDE_CONFIG_DIR|(HTTPS?|NO)_PROXY|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/;

const ANTHROPIC =
  /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL|CUSTOM_HEADERS|DEFAULT_[A-Z]+_MODEL)|CLAUDE_CODE_OAUTH_TOKEN)$/;

/** A cloud's credentials are passed on only when its switch is set. */
const CLOUDS = {
  CLAUDE_CODE_USE_BEDROCK: /^(CLAUDE_CODE_(USE_BEDROCK|SKIP_BEDROCK_AUTH)|ANTHROPIC_BEDROCK_\w+|AWS_\w+)$/,
  CLAUDE_CODE_USE_VERTEX:
    /^(CLAUDE_CODE_(USE_VERTEX|SKIP_VERTEX_AUTH)|ANTHROPIC_VERTEX_\w+|CLOUD_ML_REGION|VERTEX_REGION_\w+|GOOGLE_APPLICATION_CREDENTIALS)$/,
  CLAUDE_CODE_USE_FOUNDRY: /^(CLAUDE_CODE_(USE_FOUNDRY|SKIP_FOUNDRY_AUTH)|ANTHROPIC_FOUNDRY_\w+)$/,
};

function pick(env: Variables, allowed: RegExp[]): Variables {
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => value && allowed.some((names) => names.test(name))),
  );
}

/** The variables that Claude Code needs to run, without any provider's key or address. */
export function machineVariables(env: Variables): Variables {
  return { ...pick(env, [MACHINE]), ...loopbackExemption(env) };
}

/** All of `env` that Claude Code gets to see. A key that is given replaces the one there. */
export function allowedVariables(env: Variables, apiKey: string): Variables {
  const clouds = Object.entries(CLOUDS).flatMap(([name, names]) => (env[name] ? [names] : []));
  return {
    ...machineVariables(env),
    ...pick(env, [ANTHROPIC, ...clouds]),
    ...(apiKey !== "" && { ANTHROPIC_API_KEY: apiKey }),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
}
