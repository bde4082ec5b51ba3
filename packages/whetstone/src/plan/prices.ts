import { InputError, type Price } from "@whetstone/core";
import { parseModelName } from "@whetstone/models";
import { isModelName, kindOfTarget } from "@whetstone/targets";

const NUMBER = /^(\d+\.?\d*|\.\d+)$/;

/**
 * Whether a call's cost has a known bound. A user's function or command may do anything. Claude Code is held to a limit
 * on each reply only while it is an agent.
 */
function hasBoundedCost(name: string, agents: readonly string[]): boolean {
  if (!isModelName(name)) return isMeteredProgram(name);
  return parseModelName(name).provider !== "claude-code" || agents.includes(name);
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

/**
 * Reads each `MODEL=INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]]`. A price that names no model is for all the others.
 * `agents` are the models whose only role is to be an agent. `listed` has the prices of whetstone.yaml, which come last.
 */
export function pricesFrom(
  given: readonly string[],
  models: readonly string[],
  agents: readonly string[],
  listed: Readonly<Record<string, Price>> = {},
): Record<string, Price> {
  const takesPrice = (name: string): boolean => hasBoundedCost(name, agents);
  // With --server, a name may be CONNECTION/ID, which does not parse as a provider's model.
  if (given.length + Object.keys(listed).length === 0) return {};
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
  return Object.fromEntries(
    models.filter(takesPrice).flatMap((name) => {
      const price = named.get(name) ?? usual ?? listed[name];
      return price ? [[name, price]] : [];
    }),
  );
}
