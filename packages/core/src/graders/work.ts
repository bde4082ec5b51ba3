import type { EpisodeLimit } from "../cases/work";

/** One thing that happened in an episode. */
export type Step =
  | { kind: "user" | "assistant"; text: string }
  /** `input` is the call's arguments, or their text when they were not JSON. `result` is what the agent was shown. */
  | { kind: "tool"; name: string; input: unknown; result: string; failed: boolean };

export type ToolStep = Extract<Step, { kind: "tool" }>;

/** A file that an episode made, changed or deleted. A text is left out when the file is binary or too large to keep. */
export type FileChange = {
  path: string;
  change: "created" | "changed" | "deleted";
  /** In bytes, at the end of the episode. */
  size: number;
  before?: string;
  after?: string;
};

/** What a check found in the workspace, once the agent had finished. Grading needs only this, and not the workspace. */
export type Observation =
  /** The files that match the check's path. A check on their text also gets that, or its start if it is `cut`. */
  | { kind: "files"; files: { path: string; text?: string; cut?: true }[] }
  | { kind: "command"; exitCode: number; stdout: string; stderr: string; timedOut: boolean };

/** What an agent did in its workspace. */
export type Work = {
  changes: FileChange[];
  /** How many model calls it made. */
  turns: number;
  /** The limit that ended the episode. It is graded on what it left. */
  limit?: EpisodeLimit;
  /** The skill's files that it read or ran, by their paths within the skill. */
  read: string[];
  /** The programs that it looked for in vain. */
  missing: string[];
  /** One entry for each of the case's checks, in order. It is null for a check that does not look at the workspace. */
  observations: (Observation | null)[];
  /** Time spent waiting out a provider's errors is left out. */
  durationMs: number;
};
