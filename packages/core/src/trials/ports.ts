import type { Case, Questions, Split } from "../cases/case";
import type { CodeRunner, Grader } from "../graders/grader";
import type { Step } from "../graders/work";
import type { Model, Wait } from "../model";
import type { Sandbox } from "../sandbox";
import type { Documents } from "../skill/documents";
import type { EditableFolder } from "../skill/files";
import type { SkillFolder } from "../skill/skill";
import type { Journal } from "./journal";
import type { Activity, Trial } from "./records";
import type { Share } from "./shared-limits";
import type { CallContext, Target } from "./target";

/** What a run does with a case. A measuring run has `measured` cases, and leaves `sealed` ones alone. */
export type CaseUse = Split | "measured";

/** A run's cases, each list in the order in which it is tried. */
export type RunCases = Record<CaseUse, readonly Case[]> & {
  labels: readonly string[];
  questions: Questions;
};

export type Progress = {
  epoch: number;
  /** In a run in folds, the search that the epoch belongs to. */
  search?: number;
  activity: Activity;
  done: number;
  total: number;
  waiting?: Wait;
};

/** An episode that is under way. `steps` is the episode's own list, which goes on growing. */
export type LiveEpisode = Pick<Trial, "callKey" | "caseId" | "model" | "documentsHash"> & {
  steps: readonly Step[] | null;
};

/** How a training case did in an earlier run of the same skill. */
export type PastResult = {
  /** 1 is the run before this one. */
  runsAgo: number;
  contentKey: string;
  /** It failed when this is below 1. */
  score: number;
  answer: string;
  feedback: string;
};

/** All that a step needs from outside the core. */
export type Ports = {
  cases: RunCases;
  targets: ReadonlyMap<string, Target>;
  /** The optimizer and the judge, by name. */
  models: ReadonlyMap<string, Model>;
  /** The user's own graders, by name. One rejects with a `ModelError` when it fails on an episode. */
  graders?: ReadonlyMap<string, Grader<CallContext>>;
  /** The skill's files with these documents written into them. Only a run whose targets read files needs it. */
  filesOf?: (documents: Documents) => SkillFolder;
  /** The original's other files. Without it, the optimizer of an agent's run edits only SKILL.md and the guidance. */
  editableFolder?: EditableFolder;
  /** The documents of each variant, in a run that measures what each edit is worth. */
  variants?: readonly { documents: Documents; hash: string }[];
  /** Only a run with an agent or a code check needs it. */
  sandbox?: Sandbox;
  /** The bytes of a file that a case or a check attaches. */
  fileOf?: (hash: string) => Promise<Uint8Array>;
  /** Runs a check that is written as code, in the sandbox. */
  runCode?: CodeRunner;
  /** Told of an agent's steps so far, each time that there are more. Null steps say that the episode is over. */
  onEpisode?: (live: LiveEpisode) => void;
  journal: Journal;
  /** The limits and the workers that the run shares with others. They take the place of its own limits. */
  share?: Share;
  /** Results from the skill's last five runs. They must be the same at every step of a run. */
  past?: () => Promise<readonly PastResult[]>;
  /** Aborting drops the calls in flight, and the step ends as `interrupted`. */
  signal: AbortSignal;
  /** Aborting sends no further request. Those in flight may finish, and the step ends as `interrupted`. */
  stop?: AbortSignal;
  /** Once true, no new call starts. Those in flight finish, and the step ends as `interrupted`. */
  shouldYield?: () => boolean;
  onProgress?: (progress: Progress) => void;
};
