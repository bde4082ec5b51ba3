import { readSkillFiles } from "@whetstone/library/input";
import {
  clientOf,
  dashboardOf,
  describeSaved,
  openServer,
  placeOf,
  toForm,
  zipOf,
} from "@whetstone/library/remote";
import type { PushReview } from "@whetstone/server";

import { EXIT } from "../exit";
import type { PushResult } from "../json-types";
import { printJson, say, warn } from "../output";

type PushFlags = { server: string; name?: string; note?: string; guidance?: string; review?: true };

const OUTCOMES: Record<PushReview["outcome"], string> = {
  opened: "is waiting",
  joined: "has this text already",
  updated: "is updated, and is waiting",
  unchanged: "has this version already",
};

function sayReview(
  { reviewNumber, outcome, changesRequested, stale, hasClashes }: PushReview,
  url: string,
): void {
  say(`Review ${reviewNumber} ${OUTCOMES[outcome]}: ${url}`);
  if (changesRequested) warn("Changes are still requested. Push a changed text, or answer with --note.");
  if (hasClashes) warn("It has clashes with changes that were made in the review. Settle them on its page.");
  else if (stale) warn("It is stale, since another version has gone live. Carry it over on its page.");
}

/** The `push` command. */
export async function push(path: string, flags: PushFlags): Promise<void> {
  const server = openServer(flags.server, warn);
  const ask = clientOf(server);
  const files = await readSkillFiles({ skillPath: path, guidance: flags.guidance, whole: true });
  warn(...files.warnings);
  const place = placeOf(files, flags.name);
  const form = toForm({ ...place, file: zipOf(files), note: flags.note });
  const dashboard = await dashboardOf(server);
  const pushed = await ask((api) => api.skills.push.mutate(form));
  const { skillId, skillVersionId, live, parent, base, liveNumber, outdated } = pushed;
  const url = `${dashboard}/skills/${skillId}?version=${skillVersionId}`;
  say(`Pushed as ${describeSaved(pushed)}. It is ${live ? "live" : "not live"}.`, url);
  warn(...pushed.warnings);
  if (outdated) {
    warn(
      `It was live before version ${liveNumber}, so this folder is out of date. Pull the skill. To go back to it instead, roll back or request a review on its page.`,
    );
  } else if (!live && base !== liveNumber) {
    warn(`It comes from version ${base}, but version ${liveNumber} is live. It may undo that one's changes.`);
  }

  let review: { number: number; url: string } | null = null;
  if (flags.review && (live || outdated)) {
    say("There is nothing to review.");
    const [reviewNumber, text] = [pushed.ownReview, flags.note?.trim()];
    if (reviewNumber !== null) {
      warn(
        `Your review ${reviewNumber} still proposes your earlier text. To drop it, withdraw it: ${dashboard}/reviews/${reviewNumber}`,
      );
      if (text) await ask((api) => api.reviews.comment.mutate({ reviewNumber, text }));
    }
  } else if (flags.review) {
    try {
      const request = { skillVersionId, note: flags.note };
      const asked = await ask((api) => api.remote.review.mutate(request));
      review = { number: asked.reviewNumber, url: `${dashboard}/reviews/${asked.reviewNumber}` };
      sayReview(asked, review.url);
    } catch (error) {
      say(`error: The version is saved, but no review was requested. ${(error as Error).message}`);
      process.exitCode = EXIT.failed;
    }
  }
  const { name, number: version, created } = pushed;
  printJson({
    name,
    version,
    created,
    live,
    parent_version: parent,
    url,
    review,
    left_out: files.leftOut ?? [],
    warnings: [...files.warnings, ...pushed.warnings],
  } satisfies PushResult);
}
