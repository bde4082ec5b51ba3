import { LEFT_OUT_BECAUSE } from "@whetstone/formats/package";
import type { SkillFiles } from "@whetstone/library/input";
import {
  type Commit,
  clientOf,
  dashboardOf,
  describeSaved,
  placeOf,
  type Server,
  toForm,
  zipOf,
} from "@whetstone/library/remote";
import type { PushReview } from "@whetstone/server";

import { EXIT } from "../exit";
import type { PushResult } from "../json-types";
import { say, warn } from "../output";

type VersionFlags = { name?: string | undefined; note?: string | undefined; review?: true | undefined };

type Request = VersionFlags & {
  commit: Commit;
  /** The address of the workspace, if the caller has asked for it already. */
  dashboard?: string;
  /** Among many skills, one that is live already is passed over in silence. */
  isOneOfMany?: boolean;
};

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

/** Uploads one skill, asks for its review, and says how both went. */
export async function pushVersion(
  server: Server,
  files: SkillFiles,
  { commit, dashboard: known, isOneOfMany, ...flags }: Request,
): Promise<{ skillId: string; result: PushResult }> {
  const form = toForm({ ...placeOf(files, flags.name), ...commit, file: zipOf(files), note: flags.note });
  const [ask, dashboard] = [clientOf(server), known ?? (await dashboardOf(server))];
  const pushed = await ask((api) => api.skills.push.mutate(form));
  const { skillId, skillVersionId, live, parent, base, liveNumber, outdated } = pushed;
  const url = `${dashboard}/skills/${skillId}?version=${skillVersionId}`;
  if (!isOneOfMany || pushed.created || !live) {
    say(
      `Pushed as ${describeSaved(pushed)}. It is ${live ? "live" : "not live"}.`,
      ...(isOneOfMany ? [] : [url]),
    );
    // The suites that a version leaves out are pushed as datasets.
    if (isOneOfMany) warn(...files.warnings.filter((text) => !text.includes(LEFT_OUT_BECAUSE.suite)));
    warn(...pushed.warnings);
  }
  if (outdated) {
    warn(
      `It was live before version ${liveNumber}, so this folder is out of date. Pull the skill. To go back to it instead, roll back or request a review on its page.`,
    );
  } else if (!live && base !== liveNumber) {
    warn(`It comes from version ${base}, but version ${liveNumber} is live. It may undo that one's changes.`);
  }

  let review: { number: number; url: string } | null = null;
  if (flags.review && (live || outdated)) {
    if (!isOneOfMany) say("There is nothing to review.");
    const [reviewNumber, text] = [pushed.ownReview, flags.note?.trim()];
    if (reviewNumber !== null) {
      warn(
        `Your review ${reviewNumber} still proposes your earlier text. To drop it, withdraw it: ${dashboard}/reviews/${reviewNumber}`,
      );
      if (text && !isOneOfMany) await ask((api) => api.reviews.comment.mutate({ reviewNumber, text }));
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
  const result = {
    ...{ name, version, created, live, parent_version: parent, url, review },
    ...{ commit: commit.commit ?? null, dirty: commit.dirty ?? false },
    left_out: files.leftOut ?? [],
    warnings: [...files.warnings, ...pushed.warnings],
  };
  return { skillId, result };
}
