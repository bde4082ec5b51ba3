import type { ModelRequest } from "../model";
import type { DocumentName, Documents } from "../skill/documents";
import type { Edit, SkippedEdit } from "../skill/edits/edit";
import type { FileRights } from "../skill/files";
import type { Failure, TrainingCase } from "../trials/evaluators/failure";
import type { CallResult } from "../trials/records";
import type { SearchConfig, Unbudgeted } from "./config";
import type { Hindsight } from "./hindsight";
import type { OptimizerError, Origin } from "./records";

/** How one version did on the training cases that were judged for it. */
export type TrainingResult = { judged: number; failures: readonly Failure[] };

/** `Own` is the type of the method's own options. */
export type ProposerInput<Own = unknown> = {
  config: SearchConfig & Own;
  /** The best version so far. */
  documents: Documents;
  /** The skill's other files, in a run that may edit them. */
  rights?: FileRights | undefined;
  train: readonly TrainingCase[];
  /** The training cases that it fails, the worst first. */
  failures: readonly Failure[];
  /** The share of judged training cases that pass: now, and in the epoch or the run before. */
  passRate: { now: number; before: number | null };
  rejected: readonly (readonly Edit[])[];
  skipped: readonly SkippedEdit[];
  /** Whether these edits would make a candidate that has not been tried. */
  isNew(edits: readonly Edit[]): boolean;
  /** The other descriptions that this run has tried, oldest first. */
  earlierDescriptions(): Promise<(TrainingResult & { description: string })[]>;
  /** The training cases that failed in the skill's last runs, latest first, each once. */
  pastFailures: readonly Failure[];
  /** Only under `auto`. */
  hindsight?: Hindsight;
};

/** Calls the optimizer. Within an epoch, the same purpose and name give the same result. */
export type AskOptimizer = (
  request: Pick<ModelRequest, "system" | "messages" | "replySchema">,
  purpose: "propose" | "shorten",
  name: string,
) => Promise<CallResult>;

/** A change that is waiting to be tried. Its edits are made when its turn comes, since the best version may change first. */
export type Draft = { origin: Origin | null; edits(best: Documents): Edit[] };

export type Proposal = { failuresShown: number; errors: OptimizerError[] } & (
  | { kind: "drafts"; drafts: Draft[]; rationale: string }
  | { kind: "failed"; cause: string }
);

/** The part of a method that turns training failures into changes. */
export type Proposer<Own = unknown> = {
  editable: readonly DocumentName[];
  /**
   * True when each edit of a draft is an idea of its own. Such edits are screened one by one, are limited by `maxEdits`,
   * and are shown to the optimizer when they fail. Otherwise a draft is one idea, however many lines it touches.
   */
  separateEdits: boolean;
  /** Whether it is given the failures of the skill's earlier runs. */
  readsPast?: true;
  /** The note of an epoch whose draft has been tried before, and of one with no new draft at all. */
  whenRepeated?: string;
  whenExhausted?: string;
  /** The most optimizer calls and the most drafts in one epoch. */
  most(config: Unbudgeted & Own): { calls: number; drafts: number };
  propose(input: ProposerInput<Own>, ask: AskOptimizer): Promise<Proposal>;
};
