/** How a run's cases were tried. */
export type WorkKeys = {
  /** `chat` is one turn of text, and `agent` is an agent with tools in a workspace. */
  harness: "chat" | "agent";
  /** Where commands and code checks ran. It is null if the run had none. */
  sandbox: "bubblewrap" | "portable" | null;
  /** With an agent, what its judged episodes took. */
  episodes?: {
    /** With the best version, which for `eval` is the skill. */
    best: EpisodeFigures | null;
    /** With the original, which for `eval` is the baseline. It is null when there is no other version. */
    original: EpisodeFigures | null;
  };
  /** With an agent, the programs that it looked for and the sandbox lacks. */
  missing_programs?: string[];
  /** With an agent, the cases that were left out during the run, because a set-up failed or a program is missing. */
  left_out_cases?: {
    /** The case's id. */
    id: string;
    /** Why it was left out, as a sentence. */
    reason: string;
  }[];
};

/** The judged episodes of one version. */
type EpisodeFigures = {
  /** How many there are. */
  count: number;
  /** The mean number of model calls in one. */
  turns: number;
  /** The mean number of tokens in one, or null when that is not known. */
  tokens: number | null;
  /** For each of the skill's files, how many episodes read or ran it. */
  files_read: Record<string, number>;
};

/** How the skill did on one task case. */
export type CaseEntry = {
  /** The case's id. */
  id: string;
  /** The mean of its judged trials, or null if it has none. */
  score: number | null;
  /** Its trials, by target and then by repeat. */
  trials: CaseTrialEntry[];
};

/** One try of a task case. */
export type CaseTrialEntry = {
  /** Its score, or null if it is unjudged. */
  score: number | null;
  /** How many model calls it took, which is 1 in a chat. It is null if it is unjudged. */
  turns: number | null;
  /** The case's own checks. Each written expectation is one. */
  checks: {
    /** The check's own name, or else what it asks for. */
    name: string;
    /** Whether it passed in full. */
    passed: boolean;
    /** False for a check that is shown but not scored, such as loading the skill when the baseline has none. */
    scored?: false;
  }[];
  /** The limit that ended the episode, if one did. */
  limit?: "turns" | "time" | "length";
  /** Why it is unjudged, if it is. */
  unjudged?: string;
};
