import type { RunFlags } from "../options/read";
import type { Plugin } from "../options/types";
import { shownPath } from "./read";
import { CONFIG_FILE } from "./schema";
import type { Config } from "./types";

/** What the file's values are merged with. `base` is the file at the merge base, under `--since`. */
type Use = { command: "eval" | "optimize" | "check"; functions: Plugin; base?: Config | undefined };

const LIMITS = ["maxCalls", "maxCost"] as const;
const MODELS = ["model", "models"] as const;

const keyOf = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The base's values that stay in force, so that a pull request cannot raise its own limits or turn its measuring off. */
function heldBy(base: Config["flags"], now: Config["flags"]): Config["flags"] {
  const limits = LIMITS.filter((name) => (base[name] ?? Infinity) < (now[name] ?? Infinity));
  const models = (now.model ?? now.models) === undefined ? MODELS.filter((name) => name in base) : [];
  return Object.fromEntries([...limits, ...models].map((name) => [name, base[name]]));
}

/** The given flags, with the file's values for those that are missing. It says which values it took. */
export function withConfig(
  given: RunFlags,
  config: Config,
  { command, functions, base }: Use,
  say: (text: string) => void,
): RunFlags {
  const offered = { ...config.flags };
  const held = base ? heldBy(base.flags, offered) : {};
  Object.assign(offered, held);
  if (given.model !== undefined || functions.target) delete offered.models;
  if (command !== "optimize" || functions.optimizer) delete offered.improverModel;
  const taken = Object.entries(offered).filter(([name]) => given[name as keyof RunFlags] === undefined);
  // A server has its own prices.
  const prices = given.server === undefined ? (base ?? config).prices : {};
  if (config.path === null && (base?.path ?? null) === null) return given;

  const said = taken.map(([name, value]) => {
    const whose = name in held ? " (as at the merge base)" : "";
    return `${keyOf(name)} ${value}${whose}`;
  });
  if (Object.keys(prices).length > 0) said.push(base ? "prices (as at the merge base)" : "prices");
  else if (base && given.server === undefined && Object.keys(config.prices).length > 0)
    said.push("no prices, since the merge base has none");
  const name = config.path === null ? CONFIG_FILE : shownPath(config.path);
  say(said.length > 0 ? `From ${name}: ${said.join(", ")}.` : `Read ${name}.`);
  return { ...given, ...Object.fromEntries(taken), fromFile: { names: taken.map(([each]) => each), prices } };
}
