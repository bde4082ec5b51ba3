/** A file that a case or a check attaches. Its bytes are kept apart from the case, and found by the hash. */
export type CaseFile = {
  /** Where it lands in the workspace: a relative path with forward slashes, and no `..`. */
  path: string;
  /** The SHA-256 of its bytes, in hex. */
  hash: string;
  size: number;
  executable?: true;
};

/** A tool whose result is written in advance. It stands in for a service that a skill uses. */
export type MockTool = {
  name: string;
  description: string;
  /** A JSON Schema, as text. Null takes any object. */
  inputSchema: string | null;
  result: string;
  failed?: true;
  /** When set, `result` is a template: `{{input.FIELD}}` is from the call, and `{{file:NAME}}` is one of these texts. */
  fixtures?: Record<string, string>;
  /** A JSON Schema, as text. A call whose input does not fit it scores the case 0. */
  expect?: string;
};

/** What a case gives to an agent, beyond its text. */
export type CaseWork = {
  files?: CaseFile[];
  /** A Bash command that prepares the workspace, after the files have arrived. */
  setup?: string;
  /** The user's next turns. Each is sent when the agent stops. */
  replies?: string[];
  /** The only built-in tools that the agent has. Without it, the agent has all seven. */
  tools?: string[];
  mocks?: MockTool[];
  /** Variables for the set-up and the agent's commands. */
  env?: Record<string, string>;
  /** The case's own limits, which replace the run's defaults. A limit that a person set for the run still holds. */
  maxTurns?: number;
  timeLimitMs?: number;
};

export const WORK_KEYS = [
  "files",
  "setup",
  "replies",
  "tools",
  "mocks",
  "env",
  "maxTurns",
  "timeLimitMs",
] as const satisfies (keyof CaseWork)[];

export type EpisodeLimit = "turns" | "time" | "length";

/** The few facts about an agent's work that are kept with its grade, so that summaries need not open each episode. */
export type WorkSummary = {
  turns: number;
  /** Input and output together. Null when they were not counted. */
  tokens: number | null;
  limit?: EpisodeLimit;
  /** The skill's files that the agent read or ran, by their paths within the skill. */
  read: string[];
  /** The programs that it looked for in vain. */
  missing: string[];
  /** Only when the trial failed: its transcript in short, for the optimizer. */
  brief?: string;
  /** The same, cut around the errors and what the feedback is about. It is left out when it equals `brief`. */
  aroundFailure?: string;
};
