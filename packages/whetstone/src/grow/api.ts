import type { AcceptResult, DraftResult, HarvestResult } from "@whetstone/formats";

import { serve } from "../serve";
import {
  type AcceptOptions,
  type DraftOptions,
  type GrowEvent,
  type HarvestOptions,
  readGrowOptions,
} from "./options";

/**
 * Has a model draft cases for a skill. The result is the JSON that `whetstone draft` prints.
 *
 * Bad input rejects with an `InputError` before any call. A call that fails still resolves, and `error` says why.
 */
export function draft(options: DraftOptions): Promise<DraftResult> {
  return serve<DraftResult, GrowEvent>(options, async (caller) =>
    (await import("./draft")).draftForSkill(readGrowOptions("draft", options), caller),
  );
}

/**
 * Makes drafts from the session logs of Claude Code and Codex at a path. The result is the JSON that `whetstone harvest`
 * prints. Nothing is sent anywhere without `model` or `server`.
 */
export function harvest(path: string, options: HarvestOptions): Promise<HarvestResult> {
  return serve<HarvestResult, GrowEvent>(options, async (caller) =>
    (await import("./harvest")).harvestLogs(path, readGrowOptions("harvest", options), caller),
  );
}

/** Adds the drafts that a person has accepted to a dataset's file. The result is the JSON that `whetstone accept` prints. */
export function accept(file: string, options: AcceptOptions): Promise<AcceptResult> {
  return serve<AcceptResult, GrowEvent>(options, async (caller) =>
    (await import("./accept")).acceptDrafts(file, readGrowOptions("accept", options), caller),
  );
}
