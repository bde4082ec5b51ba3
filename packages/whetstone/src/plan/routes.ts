// Where each model's requests go, and the headers that they carry.

import { InputError, OptionError } from "@whetstone/core";
import {
  addressFor,
  assertScopesUsed,
  type ModelSpec,
  PROVIDERS,
  parseAddresses,
  parseModelName,
  scopesOf,
} from "@whetstone/models";

import { parseHeaders } from "../options/headers";
import type { RunFlags } from "../options/read";
import { LOOPBACK } from "../remote/server";

export type RouteFlags = Pick<RunFlags, "baseUrl" | "header">;

/** A null address is the provider's own. */
export type Route = Required<Pick<ModelSpec, "baseUrl" | "headers">>;

/** What is given for a model wins over what is given for its provider, and that over a bare header. */
export function routeOf(model: string, { baseUrl, header }: RouteFlags): Route {
  const scopes = scopesOf(model);
  if (scopes.length === 0) return { baseUrl: null, headers: {} };
  const given = parseHeaders(header);
  const widestFirst = [null, ...scopes.toReversed()].flatMap((scope) =>
    given.filter((each) => each.scope === scope),
  );
  const ofCodex = scopes.includes("codex") && process.env.OPENAI_BASE_URL?.trim();
  return {
    baseUrl: addressFor(parseAddresses(baseUrl), model) ?? (ofCodex || null),
    headers: Object.fromEntries(widestFirst.map(({ name, value }) => [name.toLowerCase(), value])),
  };
}

/** The host with its port, or the provider's name where the address is not known here. */
function hostOf(model: string, { baseUrl }: Route): string {
  const { label, defaultBaseUrl } =
    PROVIDERS[scopesOf(model).includes("codex") ? "openai" : parseModelName(model).provider];
  const address = baseUrl ?? defaultBaseUrl;
  return address !== null && URL.canParse(address) ? new URL(address).host : label;
}

type Routed = { model: string; route: Route; host: string };

const hostsOf = (routed: readonly Routed[]): string[] => [...new Set(routed.map(({ host }) => host))];

/** One variable holds the key of every compatible/ model, and one company's key must not go to another. */
function refuseSharedKey(routed: readonly Routed[]): void {
  const { keyVariable } = PROVIDERS.compatible;
  if (!keyVariable || !process.env[keyVariable]?.trim()) return;
  const hosts = hostsOf(
    routed.filter(
      ({ model, route: { baseUrl, headers } }) =>
        scopesOf(model).includes("compatible") &&
        baseUrl !== null &&
        !LOOPBACK.test(new URL(baseUrl).hostname) &&
        headers.authorization === undefined,
    ),
  );
  if (hosts.length < 2) return;
  throw new InputError(
    `The key in ${keyVariable} would go to ${hosts.join(" and ")}. Give the other server its own key, as in --header "MODEL=Authorization: Bearer KEY".`,
  );
}

/**
 * Throws unless each address and header has a model, and goes only where it was meant to. `idle` are the models that
 * were named and have nothing to do, such as the judge of a dataset that needs none.
 */
export function checkRoutes(models: readonly string[], idle: readonly string[], flags: RouteFlags): void {
  const headers = parseHeaders(flags.header);
  const named = [...models, ...idle];
  assertScopesUsed("--base-url", parseAddresses(flags.baseUrl).keys(), named);
  assertScopesUsed(
    "--header",
    headers.flatMap(({ scope }) => scope ?? []),
    named,
  );
  const routed = models
    .filter((model) => scopesOf(model).length > 0)
    .map((model): Routed => {
      const route = routeOf(model, flags);
      return { model, route, host: hostOf(model, route) };
    });
  const bare = headers.find(({ scope }) => scope === null);
  if (bare && !named.some((model) => scopesOf(model).length > 0)) {
    throw new OptionError(
      "header",
      "--header is for a provider's models, and this run has none. Leave it out.",
    );
  }
  if (bare && hostsOf(routed).length > 1) {
    throw new OptionError(
      "header",
      `The run's models are on several hosts (${hostsOf(routed).join(", ")}), so say which of them gets ${bare.name}, as in --header "${routed[0]?.model}=${bare.name}: VALUE".`,
    );
  }
  for (const { model, route } of routed) {
    if (
      scopesOf(model).includes("claude-code") &&
      (route.baseUrl !== null || Object.keys(route.headers).length > 0)
    ) {
      throw new InputError(
        "Claude Code makes its own requests, so --base-url and --header cannot apply to it. Set ANTHROPIC_BASE_URL and ANTHROPIC_CUSTOM_HEADERS, which it reads itself.",
      );
    }
  }
  refuseSharedKey(routed);
}

const CREDENTIAL = /auth|key|token|secret|password|cookie|signature|jwt/;

/**
 * What decides which model answers under a name. A gateway may choose by a header. A credential's value is left out,
 * as a key is, since it changes while the model stays the same.
 */
export function routeIdentity(model: string, flags: RouteFlags): unknown {
  if (scopesOf(model).includes("claude-code")) return process.env.ANTHROPIC_BASE_URL ?? null;
  const { baseUrl, headers } = routeOf(model, flags);
  // A deployment's name means something only on its own resource.
  const ofAzure = scopesOf(model).includes("azure") ? process.env.AZURE_OPENAI_ENDPOINT : undefined;
  return [
    baseUrl ?? ofAzure ?? null,
    Object.keys(headers)
      .sort()
      .map((name) => [name, CREDENTIAL.test(name) ? null : headers[name]]),
  ];
}
