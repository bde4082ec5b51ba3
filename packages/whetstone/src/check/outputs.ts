import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

import { OptionError } from "@whetstone/core";
import { GUIDANCE_FILE, SKILL_FILE } from "@whetstone/formats/package";

import type { Teller } from "../events";
import { realOf } from "../input/disk";
import { causeOf } from "../system-error";
import type { Asked } from "./options";
import type { CheckReport } from "./report-types";
import type { Scope } from "./scope";
import { junitOf } from "./summary/junit";
import { markdownOf } from "./summary/markdown";

const WRITERS = { markdown: markdownOf, junit: junitOf };

const askedFor = (asked: Asked): { option: keyof typeof WRITERS; path: string }[] =>
  (["markdown", "junit"] as const).flatMap((option) => {
    const path = asked[option];
    return path === undefined ? [] : { option, path };
  });

/** Refuses a path that is a folder, or a file that the check reads, before anything is paid for. */
export function checkOutputs(asked: Asked, { repository: { root, skills }, config }: Scope): void {
  const outputs = askedFor(asked);
  if (outputs.length === 0) return;
  const read = skills.flatMap(({ path, suites }) => [
    ...[SKILL_FILE, GUIDANCE_FILE].map((name) => resolve(root, path, name)),
    ...suites.flatMap(({ sources }) => sources),
  ]);
  const taken = new Set([...read, config.path ?? []].flat().map((path) => realOf(path) ?? path));
  for (const { option, path } of outputs) {
    const real = realOf(resolve(path));
    if (real !== null && statSync(real).isDirectory())
      throw new OptionError(option, `${path} is a folder. Give --${option} a file's name.`);
    if (taken.has(real ?? resolve(path)))
      throw new OptionError(
        option,
        `The check uses ${path} for something else. Give --${option} another file.`,
      );
    taken.add(real ?? resolve(path));
  }
}

/** Writes the summaries that were asked for. False when one could not be written. */
export function writeOutputs(asked: Asked, report: CheckReport, tell: Pick<Teller, "error">): boolean {
  const written = askedFor(asked).map(({ option, path }) => {
    const text = WRITERS[option](report);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      return true;
    } catch (error) {
      tell.error(`Cannot write ${path}: ${causeOf(error)}. Give --${option} another file.`);
      return false;
    }
  });
  return !written.includes(false);
}
