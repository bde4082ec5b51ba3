import { InputError, type Price } from "@whetstone/core";
import { builtInPrice, parseModelName, regionIn, scopesOf } from "@whetstone/models";
import { isModelName, kindOfTarget } from "@whetstone/targets";

import type { RunFlags } from "../options/read";
import { type RouteFlags, routeOf } from "./routes";

type PriceFlags = RouteFlags & Pick<RunFlags, "price" | "fromFile" | "server">;

const NUMBER = /^(\d+\.?\d*|\.\d+)$/;

/**
 * Whether a call's cost has a known bound. A user's function or command may do anything. Claude Code is held to a limit
 * on each reply only while it is an agent.
 */
function hasBoundedCost(name: string, agents: readonly string[]): boolean {
  if (!isModelName(name)) return isMeteredProgram(name);
  return !scopesOf(name).includes("claude-code") || agents.includes(name);
}

export function isMeteredProgram(name: string): boolean {
  const { agentOnly, oneCall } = kindOfTarget(name).abilities;
  return Boolean(agentOnly && !oneCall);
}

function parsePrice(text: string, rates: string): Price {
  const parts = rates.split(",").map((part) => part.trim());
  const [input, output, cacheRead, cacheWrite] = parts.map(Number);
  if (
    input === undefined ||
    output === undefined ||
    parts.length > 4 ||
    !parts.every((part) => NUMBER.test(part))
  ) {
    throw new InputError(
      `--price ${text} is not MODEL=INPUT,OUTPUT. Give US dollars for a million tokens, as in openai/ID=2.5,10.`,
    );
  }
  return { input, output, cacheRead, cacheWrite };
}

async function builtInPriceOf(name: string, flags: RouteFlags): Promise<Price | undefined> {
  const { env } = process;
  // A name that is no provider's model is refused where the models are opened.
  const [fullName = "", prefix] = scopesOf(name);
  if (prefix === undefined || fullName.length <= prefix.length + 1) return undefined;
  const { provider, modelId } = parseModelName(fullName.replace(/^codex\//, "openai/"));
  if (provider !== "claude-code")
    return builtInPrice({
      provider,
      modelId,
      baseUrl: routeOf(name, flags).baseUrl,
      region: regionIn(env, provider),
    });
  // On a cloud, Claude Code chooses the model's id and region itself.
  if (env.CLAUDE_CODE_USE_BEDROCK || env.CLAUDE_CODE_USE_VERTEX || env.CLAUDE_CODE_USE_FOUNDRY)
    return undefined;
  return builtInPrice({ provider, modelId, baseUrl: env.ANTHROPIC_BASE_URL || null });
}

/**
 * Reads each `MODEL=INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]]`. A price that names no model is for all the others.
 * `agents` are the models whose only role is to be an agent. Next come the prices of whetstone.yaml, and last the built-in ones.
 */
export async function pricesFrom(
  flags: PriceFlags,
  models: readonly string[],
  agents: readonly string[],
): Promise<Record<string, Price>> {
  const { price: given = [], fromFile, server } = flags;
  // A server has its own prices.
  if (server !== undefined) return {};
  const takesPrice = (name: string): boolean => hasBoundedCost(name, agents);
  const named = new Map<string, Price>();
  let usual: Price | undefined;
  for (const text of given) {
    const at = text.lastIndexOf("=");
    const price = parsePrice(text, text.slice(at + 1));
    const name = text.slice(0, Math.max(0, at));
    if (at === -1) usual = price;
    else if (!models.includes(name)) {
      throw new InputError(
        `--price names ${name}, which this run does not use. Choose from ${models.join(", ")}.`,
      );
    } else if (!takesPrice(name)) {
      throw new InputError(`${name} takes no price. Leave it out, and limit the run with --max-calls.`);
    } else named.set(name, price);
  }
  const prices: Record<string, Price> = {};
  for (const name of models.filter(takesPrice)) {
    const price = named.get(name) ?? usual ?? fromFile?.prices[name] ?? (await builtInPriceOf(name, flags));
    if (price) prices[name] = price;
  }
  return prices;
}
