import { realpathSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { InputError, OptionError, type RunConfig } from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { parseAddresses } from "@whetstone/models";

import type { FolderStore } from "../folder/store";
import { FLAGS, optionNameOf } from "../options/flags";
import { identityOf, parseHeaders, withoutValue } from "../options/headers";
import { type Given, type RunFlags, withAbsolutePaths } from "../options/read";
import type { Plugin } from "../options/types";
import { OPTIMIZER_FUNCTION, TARGET_FUNCTION } from "../plan/settings";
import { LOOPBACK } from "../remote/server";

/** The run's flags, with the new values of those that may change. Any other must have the value that it had. */
export function flagsToResume(saved: RunFlags, given: Given): RunFlags {
  const before: Record<string, unknown> = saved;
  const again: Record<string, unknown> = withAbsolutePaths(given);
  for (const { flag, onResume } of FLAGS) {
    const name = optionNameOf(flag);
    if (onResume || again[name] === undefined || isDeepStrictEqual(again[name], before[name])) continue;
    throw new OptionError(
      name,
      `${flag.replace(/ .*/, "")} cannot change when a run is resumed. Leave it out, or start a new run.`,
    );
  }
  // A model whose address is not given again keeps it, and so never falls back to its vendor.
  const addresses = new Map([...parseAddresses(saved.baseUrl), ...parseAddresses(given.flags.baseUrl)]);
  return { ...saved, ...again, baseUrl: addresses.size > 0 ? [...addresses].map(addressText) : undefined };
}

const addressText = ([scope, address]: [string, string]): string =>
  scope === "compatible" ? address : `${scope}=${address}`;

/** A journal has the names of a run's headers, and not their values. */
export function assertHeadersGiven(saved: RunFlags, { flags }: Given): void {
  const given = parseHeaders(flags.header).map(identityOf);
  const missing = parseHeaders(saved.header).filter((header) => !given.includes(identityOf(header)));
  if (missing.length === 0) return;
  const wanted = missing.map((header) => `--header "${withoutValue(header)}"`).join(" ");
  throw new OptionError("header", `The value of a header is never stored. Give it again, as in ${wanted}`);
}

/** A journal names code to run and an address to send keys to, so one that came from elsewhere is not obeyed unasked. */
export function assertTrusted({ header, standing }: FolderStore, home: string, { flags }: Given): void {
  if (realpathSync(home) === header.home) return;
  const { plugin, baseUrl, mount = [] } = standing.flags;
  const named = [flags.model, flags.models]
    .flat()
    .flatMap((names) => names?.split(",") ?? [])
    .map((name) => name.trim());
  const { targets } = standing.state.config;
  const confirmed = parseAddresses(flags.baseUrl);
  const unconfirmed = [
    targets.some((name) => name.startsWith("command/") && !named.includes(name)) &&
      (standing.flags.models === undefined ? `--model ${targets[0]}` : `--models ${targets.join(",")}`),
    plugin !== undefined && flags.plugin === undefined && `--plugin ${plugin}`,
    ...[...parseAddresses(baseUrl)]
      .filter(([scope, address]) => !confirmed.has(scope) && !LOOPBACK.test(new URL(address).hostname))
      .map((each) => `--base-url ${addressText(each)}`),
    ...(flags.mount === undefined ? mount.map((folder) => `--mount ${folder}`) : []),
  ].filter(Boolean);
  if (unconfirmed.length === 0) return;
  throw new InputError(
    `This run was moved here from ${header.home}. If you trust it, confirm what it uses by giving ${unconfirmed.join(" ")}`,
  );
}

export function assertSameFunctions({ targets, optimizer, graders }: RunConfig, functions: Plugin): void {
  const count = functions.graders?.length ?? 0;
  if (count !== graders.length) {
    throw new OptionError(
      "graders",
      `The run has ${counted(graders.length, "grader")} of your own, and was now given ${count}. Give the same ones.`,
    );
  }
  if (functions.target && !targets.includes(TARGET_FUNCTION)) {
    throw new OptionError(
      "target",
      `The run's target is ${targets.join(", ")}, which cannot change. Leave it out.`,
    );
  }
  if (functions.optimizer && optimizer !== null && optimizer !== OPTIMIZER_FUNCTION) {
    throw new OptionError(
      "optimizer",
      `The run's optimizer is ${optimizer}, which cannot change. Leave it out.`,
    );
  }
}
