import { InputError, type Model, type Target } from "@whetstone/core";
import type { ProviderName } from "@whetstone/models";
import { claudeCodeTarget, codexTarget } from "@whetstone/targets";

import type { App } from "../app";
import type { AgentProgram } from "../settings";
import { decryptHeaders, decryptKey } from "./encryption";
import { sharedLimit } from "./shared-limit";
import { sharedPaces } from "./shared-pace";
import type { StoredConnection } from "./stored";

/** An OpenAI connection lists `codex/ID` to have Codex work with the model ID. */
const CODEX_PREFIX = "codex/";

const PROGRAM_TITLES: Record<AgentProgram, string> = { "claude-code": "Claude Code", codex: "Codex" };

/** The program that is the agent for this model. It goes by the provider, since an admin can give a connection any name. */
export function programOf(provider: ProviderName, modelId: string): AgentProgram | undefined {
  if (provider === "claude-code") return provider;
  return provider === "openai" && modelId.startsWith(CODEX_PREFIX) ? "codex" : undefined;
}

/** The id that the provider knows a listed model by. */
export const providerIdOf = (provider: ProviderName, modelId: string): string =>
  programOf(provider, modelId) === "codex" ? modelId.slice(CODEX_PREFIX.length) : modelId;

/** Throws unless the operator lets this program work as the agent. */
export function assertTurnedOn(allowed: readonly AgentProgram[], program: AgentProgram): void {
  if (allowed.includes(program)) return;
  const otherwise =
    program === "claude-code" ? " The chat harness works without that, and measures SKILL.md alone." : "";
  throw new InputError(
    `${PROGRAM_TITLES[program]} cannot work as the agent on this server. Its operator can allow that by starting Whetstone with WHETSTONE_AGENT_PROGRAMS=${program}.${otherwise}`,
  );
}

/** The program that works as the agent for this model, or null when Whetstone's own agent does. */
export async function openProgram(
  app: App,
  connection: StoredConnection,
  listedId: string,
  model: Model,
): Promise<Target | null> {
  const { provider, baseUrl } = connection;
  const program = programOf(provider, listedId);
  if (!program) return null;
  const { agentPrograms, sandbox, secret } = app.settings;
  assertTurnedOn(agentPrograms.allowed, program);
  const { env, hidden } = agentPrograms;
  const apiKey = decryptKey(secret, connection);
  const spec = { env, hidden, mounts: sandbox.mounts, modelId: providerIdOf(provider, listedId), apiKey };
  const limiter = sharedLimit(app, connection);
  if (program === "codex") {
    // With a null key, Codex would send the operator's own sign-in to the connection's address.
    const headers = decryptHeaders(secret, connection);
    if (!apiKey && (baseUrl === null || connection.headerNames.length === 0))
      throw new InputError(`Codex needs an API key. Add one to the connection "${connection.name}".`);
    const codex = codexTarget(
      { ...spec, apiKey: apiKey ?? "", baseUrl, headers },
      { limiter, paces: sharedPaces(app, connection) },
    );
    await codex.check();
    return codex;
  }
  const claude = claudeCodeTarget(model, spec);
  await claude.check();
  // Claude Code makes its calls itself, so each episode takes one of the connection's places.
  return {
    run: (skill, testCase, context) =>
      limiter.run(() => claude.run(skill, testCase, context), context.watch.stop, context.signal),
  };
}
