import { EXIT } from "../exit";
import { printJson, say, warn } from "../output";
import { readSkillFiles } from "../run/skill-files";
import { clientOf, toForm } from "./client";
import { openServer } from "./server";
import { describeSaved, placeOf, zipOf } from "./upload";

type PushFlags = { server: string; name?: string; note?: string; guidance?: string; review?: true };

/** The `push` command. */
export async function push(path: string, flags: PushFlags): Promise<void> {
  const server = openServer(flags.server);
  const ask = clientOf(server);
  const files = await readSkillFiles({ skillPath: path, guidance: flags.guidance, server: flags.server });
  warn(...files.warnings);
  const place = placeOf(files, flags.name);
  const form = toForm({ ...place, file: zipOf(files), note: flags.note });
  const pushed = await ask((api) => api.skills.push.mutate(form));
  const { skillId, skillVersionId, live, parent, liveNumber } = pushed;
  const url = `${server.address}/skills/${skillId}?version=${skillVersionId}`;
  say(`Pushed as ${describeSaved(pushed)}. It is ${live ? "live" : "not live"}.`, url);
  if (pushed.created && place.parentHash !== undefined && parent !== null && parent !== liveNumber) {
    warn(
      `It comes from version ${parent}, but version ${liveNumber} is live. It may undo that one's changes.`,
    );
  }

  let review: { number: number; url: string } | null = null;
  if (flags.review && live) say("There is nothing to review.");
  else if (flags.review) {
    try {
      const request = { skillVersionId, note: flags.note };
      const { reviewNumber } = await ask((api) => api.reviews.request.mutate(request));
      review = { number: reviewNumber, url: `${server.address}/reviews/${reviewNumber}` };
      say(`Review ${reviewNumber} is waiting: ${review.url}`);
    } catch (error) {
      say(`error: The version is saved, but no review was requested. ${(error as Error).message}`);
      process.exitCode = EXIT.failed;
    }
  }
  const { name, number: version, created } = pushed;
  printJson({ name, version, created, live, parent_version: parent, url, review, warnings: files.warnings });
}
