import type { Actor } from "../access/roles";
import type { App } from "../app";
import { runJob } from "../threads/run-job";
import type { NewVersionInput, PutUp } from "./merging";

/**
 * Proposes another version or candidate in a review, adds the note as a comment, and answers any request for changes.
 */
export function putUpVersion(app: App, actor: Actor, input: NewVersionInput): Promise<PutUp> {
  return runJob(app, actor, "mergeNewVersion", input);
}
