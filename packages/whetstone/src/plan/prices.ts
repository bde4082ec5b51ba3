import { InputError, type Price } from "@whetstone/core";
import { parseModelName } from "@whetstone/models";
import { isModelName } from "@whetstone/targets";

const NUMBER = /^(\d+\.?\d*|\.\d+)$/;

/**
 * Only a call to a model's API has a cost with a known bound. Claude Code adds a prompt of its own and takes no limit on
 * a reply, and a user's function may do anything.
 */
const takesPrice = (name: string): boolean =>
  isModelName(name) && parseModelName(name).provider !== "claude-code";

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

/** Reads each `MODEL=INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]]`. A price that names no model is for all the others. */
export function pricesFrom(given: readonly string[], models: readonly string[]): Record<string, Price> {
  // With --server, a name may be CONNECTION/ID, which does not parse as a provider's model.
  if (given.length === 0) return {};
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
      const price = named.get(name) ?? usual;
      return price ? [[name, price]] : [];
    }),
  );
}
