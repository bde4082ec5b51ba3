import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

import {
  GRADING_RULES,
  hashOf,
  modelsOf,
  type PlannedRun,
  type RunState,
  replyLimit,
  slotsOf,
  type Trial,
} from "@whetstone/core";

import { version } from "../../../../package.json";
import type { RunFlags } from "../options/read";
import { routeIdentity } from "../plan/routes";

const WEEK_MS = 7 * 24 * 3_600_000;

/** Whetstone cannot tell when a user's own code has changed. */
const isUsersOwn = (name: string): boolean => /^(function|command)\//.test(name);

function cacheFolder(): string {
  const { XDG_CACHE_HOME: given = "" } = process.env;
  return join(isAbsolute(given) ? given : join(homedir(), ".cache"), "whetstone", "trials");
}

/** A file holds a checksum, and then when its trial was made and how that went. One that fails the sum is not used. */
function readOutcome(key: string): Trial["outcome"] | null {
  try {
    const [sum, text = ""] = readFileSync(join(cacheFolder(), key), "utf8").split("\n");
    if (sum !== hashOf(key, text)) return null;
    const { madeMs, outcome } = JSON.parse(text);
    const ageMs = Date.now() - madeMs;
    return ageMs >= 0 && ageMs < WEEK_MS ? outcome : null;
  } catch {
    return null;
  }
}

/** Deletes the trials that are too old to be used. */
export function pruneCache(): void {
  try {
    for (const name of readdirSync(cacheFolder())) {
      const path = join(cacheFolder(), name);
      if (Date.now() - statSync(path).mtimeMs > WEEK_MS) rmSync(path, { force: true });
    }
  } catch {
    // There is no cache yet, or another check is pruning it too.
  }
}

export type BaselineCache = {
  /** The first-round trials that need not be made again. */
  found: Trial[];
  /** Keeps the baseline's new judged trials among these. Throws when the cache's folder cannot be written. */
  keep(trials: readonly Trial[]): void;
};

/** The cache of a run's baseline. Null for a run that has no baseline, or that calls a user's own code. */
export function baselineCache(
  { config, cases }: PlannedRun,
  { original, best }: Pick<RunState, "original" | "best">,
  flags: RunFlags,
): BaselineCache | null {
  if (original.hash === best.hash || [...config.targets, ...config.graders].some(isUsersOwn)) return null;
  const { mount = [], disablePlugin = [] } = flags;
  const routes = new Map(modelsOf(config).map((model) => [model, routeIdentity(model, flags)]));
  const { skillName, baseline, judge, harness, sandbox, load, maxTurns, timeLimitMs, timeoutMs } = config;
  const settings = hashOf(
    [
      version,
      GRADING_RULES,
      original.hash,
      skillName,
      baseline,
      cases.labels,
      judge,
      judge && routes.get(judge),
    ],
    [harness, sandbox, load, maxTurns, timeLimitMs, timeoutMs, judge && replyLimit(config, "judge", judge)],
    config.temperature,
    [mount.map((folder) => resolve(folder)), disablePlugin],
  );
  const slots = slotsOf(config, [original], cases.measured).map(
    ({ key: callKey, testCase, model, repeat }) => ({
      key: hashOf(
        settings,
        testCase,
        model,
        routes.get(model),
        replyLimit(config, "target", model) ?? null,
        repeat,
      ),
      trial: {
        callKey,
        caseId: testCase.id,
        model,
        repeat,
        documentsHash: original.hash,
        epoch: 0,
        answer: null,
      },
    }),
  );
  const found: Trial[] = [];
  const missing = new Map<string, string>();
  for (const { key, trial } of slots) {
    const outcome = readOutcome(key);
    if (outcome) found.push({ ...trial, outcome });
    else missing.set(trial.callKey, key);
  }
  return {
    found,
    keep(trials) {
      // A grader's feedback quotes answers, so only the owner may read it.
      mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
      for (const { callKey, outcome } of trials) {
        const key = missing.get(callKey);
        if (key === undefined || outcome.kind !== "judged") continue;
        const text = JSON.stringify({ madeMs: Date.now(), outcome });
        writeFileSync(join(cacheFolder(), key), `${hashOf(key, text)}\n${text}`);
      }
    },
  };
}
