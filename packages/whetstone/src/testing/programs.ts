import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

import { onTestFinished, vi } from "vitest";

import { folderWith } from "./garden";
import { ORDERS_SKILL } from "./orders";

/** The skill and these cases in a folder. Whetstone gets a home, a temporary folder and an environment of the test's own. */
export function programRun(
  cases: object[],
  files: Record<string, string> = {},
  variables: Record<string, string> = {},
) {
  const path = folderWith({
    ...ORDERS_SKILL,
    "orders/cases.json": JSON.stringify({ cases }),
    "home/.keep": "",
    ...files,
  });
  const temporary = folderWith()();
  const own = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: path("home"), TMPDIR: temporary };
  for (const name of Object.keys(process.env))
    if (!/^(VITEST|NODE_ENV)/.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ ...own, ...variables })) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return {
    path,
    temporary,
    options: { skill: path("orders"), cases: path("orders/cases.json"), out: path("out"), workers: 1 },
    /** The lines of calls.jsonl. */
    episodes: () =>
      readFileSync(path("out/calls.jsonl"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    /** The episodes' folders that are still there. */
    leftOnDisk: () => readdirSync(temporary).filter((name) => /^whetstone-\w{6}$/.test(name)),
  };
}

/** A length of sleep that no other process on the machine has. */
export const oddSeconds = (): string => `600.${Math.random().toString().slice(2)}`;

export function isSleeping(seconds: string): boolean {
  return readdirSync("/proc").some((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, "utf8") === `sleep\0${seconds}\0`;
    } catch {
      return false;
    }
  });
}
