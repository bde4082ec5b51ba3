import type { MethodName, MethodOptions, SearchOptions, TrialOptions } from "@whetstone/core";
import type { DatasetFormat, ReadOptions } from "@whetstone/formats";
import type { GraderFunction, OptimizerFunction, TargetFunction } from "@whetstone/targets";

import type { RunEvent } from "../events";

/** What a `--plugin` module exports. It needs at least one of these. */
export type Plugin = {
  /** Your own agent, in place of a model. */
  target?: TargetFunction;
  /** Your own graders. Each counts for as much of a case's score as all of the case's own checks. */
  graders?: GraderFunction[];
  /** Your own way to ask for edits, in place of a model. */
  optimizer?: OptimizerFunction;
};

/** A SKILL.md, its folder, or a zip of that. Or the folder's files, by their paths within it. */
type SkillSource = string | { files: Record<string, string | Uint8Array> };

/** A dataset's file, or the rows that a JSON file would hold. */
type CaseSource = string | readonly object[];

/** The options for reading a dataset. What is not given is detected. */
export type DatasetOptions = Pick<
  ReadOptions,
  "grader" | "answersAs" | "encoding" | "separator" | "headerLine" | "sheet" | "skipUnsupportedChecks"
> & {
  /** Gives columns their roles, as in `["ask=input", "gold=expected"]`. */
  column?: string | string[];
  datasetFormat?: DatasetFormat | "tsv";
  /** Goes on without the rows that cannot be read. */
  skipBadRows?: boolean;
};

/** The options that a run can be given again when it is resumed. */
type ResumableOptions = Pick<Plugin, "graders"> & {
  skill?: SkillSource;
  /** The same as `skill`. */
  skillPath?: string;
  cases?: CaseSource;
  /** The same as `cases`. */
  evalSet?: string;
  /** Your own agent, or a model's name such as `anthropic/ID`, or several names. One name also stands for `model`. */
  target?: TargetFunction | string | string[];
  /** The path of a module that exports `target`, `graders` or `optimizer`. */
  plugin?: string;
  /** The server of a provider or of one model, as in `anthropic=URL`. A bare URL is that of `compatible/` models. */
  baseUrl?: string | string[];
  /** Headers for each request to a model, as in `anthropic=X-Team: search`. No value is stored, so `resume` needs them again. */
  header?: string | string[];
  /** The most calls that the run may make. */
  maxCalls?: number;
  /** The most US dollars that the run may spend. A model with no built-in price needs a `price`. */
  maxCost?: number;
  /** How many seconds one call may take. */
  timeout?: number;
  /** Folders that the sandbox can read, such as a virtual environment. */
  mount?: string | string[];
  /** How many calls are made at once. */
  workers?: number;
  numWorkers?: number;
  /** Where the HTML report goes: `auto` (with the results), `none`, or a path. */
  report?: string;
  /** Sends an event for every trial, and gives more detail in the others. */
  verbose?: boolean;
  /** Aborting stops the run. Calls in flight get 3 seconds to finish, and the result so far is returned. */
  signal?: AbortSignal;
  onEvent?: (event: RunEvent) => void;
  /**
   * For a program that offers these options as flags. Messages then name flags, and a run with no `out` is journalled
   * in the user's state folder. `watched` says that a person is watching, who is given a report to open.
   */
  commandLine?: { watched: boolean };
};

type SharedOptions = ResumableOptions &
  DatasetOptions &
  Partial<
    Pick<
      TrialOptions,
      | "maxOutputTokens"
      | "temperature"
      | "repeats"
      | "threshold"
      | "seed"
      | "harness"
      | "sandbox"
      | "load"
      | "maxTurns"
    >
  > & {
    /** How many seconds an agent may work on one case. */
    timeLimit?: number;
    runsPerQuery?: number;
    triggerThreshold?: number;
    /** The path of an agent preamble, which is sent with the skill. */
    guidance?: string;
    /** A description to use in place of the skill's own. */
    description?: string;
    /** A folder of other skills, which compete for a trigger set's queries. A tuned description may not take theirs. */
    rivals?: string;
    /** The model for every role that has no option of its own. */
    model?: string;
    /** The models that answer the cases. */
    models?: string | string[];
    /** The model that decides on written expectations. */
    judgeModel?: string;
    /** US dollars for a million tokens, as in `"openai/ID=2.5,10"`. It takes the place of a built-in price. */
    price?: string | string[];
    /** Claude Code plugins to turn off. */
    disablePlugin?: string | string[];
    /** Checks everything and returns the plan. It calls nothing and writes nothing. */
    dryRun?: boolean;
    /** Runs it on the dashboard at this address, with the key in `WHETSTONE_API_KEY`. */
    server?: string;
    /** A folder for the results and the journal. A run needs one to be resumed. */
    out?: string;
    /** Like `out`, but the run gets a new dated subfolder. */
    resultsDir?: string;
    /** From 0 to 1. The result's `gate_passed` says whether the run reached this score. */
    failUnder?: number;
  };

export type EvaluateOptions = SharedOptions & {
  /** Gives a verdict against this other version of the skill, or with `"none"` against no skill. */
  baseline?: SkillSource;
  /** The path of that version's preamble. */
  baselineGuidance?: string;
};

export type OptimizeOptions = SharedOptions &
  Partial<Omit<SearchOptions, "effort"> & MethodOptions> & {
    /** How to improve the skill. The default is `edits`, or `rewrite` on a trigger set. */
    method?: MethodName;
    /** What proposes the changes: a model's name, or your own function from a prompt to its reply. */
    optimizer?: OptimizerFunction | string;
    /** The same as `optimizer`. */
    improverModel?: string;
    /** How hard the optimizer thinks, where its model has that setting. */
    improverEffort?: SearchOptions["effort"];
    /** The most rounds of trying, proposing and deciding. */
    iterations?: number;
    maxIterations?: number;
    testFrac?: number;
    /** Saves the best version over the skill's files, after making a backup. */
    write?: boolean;
  };

/** A run that used functions needs them again. Any other option that is given again must have the value that it had. */
export type ResumeOptions = ResumableOptions &
  Pick<OptimizeOptions, "optimizer"> & {
    /** The run's folder. */
    dir?: string;
    /** The same as `dir`. */
    out?: string;
  };
