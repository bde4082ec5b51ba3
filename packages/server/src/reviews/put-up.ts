import type { Actor } from "../access/roles";
import type { App } from "../app";
import { runJob } from "../threads/run-job";
import type { NewVersionInput, PutUp } from "./merging";

/** Puts up another version or candidate, adds the note as a comment, and answers any request for changes. */
export function putUpVersion(app: App, actor: Actor, input: NewVersionInput): Promise<PutUp> {
  return runJob(app, actor, "mergeNewVersion", input);
}
