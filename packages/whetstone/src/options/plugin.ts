import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { InputError } from "@whetstone/core";
import { sha256 } from "@whetstone/formats/package";
import { z } from "zod";

import type { Teller } from "../events";
import { readInputFile } from "../input/file";
import { type Given, gradersSchema } from "./read";
import type { Plugin } from "./types";
import { blaming } from "./wording";

const aFunction = z.custom<never>((value) => typeof value === "function").optional();
const pluginSchema = z.object({ target: aFunction, graders: gradersSchema.optional(), optimizer: aFunction });

const MOST_BYTES = 100 * 1024 * 1024;

/** Imports a user's module, which runs its code. `hash` is of that one file, and not of what it imports. */
async function importPlugin(path: string): Promise<{ plugin: Plugin; hash: string }> {
  const { bytes } = await readInputFile(path, MOST_BYTES);
  const exported = await import(pathToFileURL(resolve(path)).href).catch((cause: unknown) => {
    const isTypeScript = (cause as NodeJS.ErrnoException | null)?.code === "ERR_UNKNOWN_FILE_EXTENSION";
    const next = isTypeScript
      ? ". Compile it to JavaScript, or use Node 22.18 or later, which runs TypeScript."
      : "";
    throw new InputError(
      `Cannot load the plugin ${path}: ${cause instanceof Error ? cause.message : cause}${next}`,
      { cause },
    );
  });
  // A CommonJS module's exports arrive as its default export.
  const exports = { ...exported.default, ...exported };
  if (exports.grader && !exports.graders) {
    throw new InputError(
      `The plugin ${path} exports grader, which no run uses. Export graders, which is a list of them.`,
    );
  }
  const parsed = pluginSchema.safeParse(exports);
  if (!parsed.success) {
    const name = String(parsed.error.issues[0]?.path[0]);
    throw new InputError(
      `The plugin ${path} exports ${name}, which must be ${name === "graders" ? "a list of functions" : "a function"}.`,
    );
  }
  const { target, graders = [], optimizer } = parsed.data;
  if (!target && !optimizer && graders.length === 0) {
    throw new InputError(
      `The plugin ${path} exports nothing that a run can use. Export target, graders or optimizer.`,
    );
  }
  return { plugin: parsed.data, hash: sha256(bytes) };
}

export type Functions = Plugin & { pluginHash?: string };

/** The user's functions: those given as options, and the plugin's for each role that no option fills. */
export async function loadFunctions(
  { flags, functions }: Given,
  tell: Pick<Teller, "warn">,
): Promise<Functions> {
  const { plugin: path, models, improverModel } = flags;
  if (path === undefined) return functions;
  const { plugin, hash } = await blaming("plugin", () => importPlugin(path));
  if (plugin.target && models)
    tell.warn("The plugin's target is not used, because --models names the targets.");
  if (plugin.optimizer && improverModel)
    tell.warn("The plugin's optimizer is not used, because --improver-model names one.");
  return {
    target: functions.target ?? (models ? undefined : plugin.target),
    optimizer: functions.optimizer ?? (improverModel ? undefined : plugin.optimizer),
    graders: [...(plugin.graders ?? []), ...(functions.graders ?? [])],
    pluginHash: hash,
  };
}
