import type { Case } from "../cases/case";
import type { DocumentName, Documents } from "../documents";
import type { Edit, SkippedEdit } from "../edits/edit";
import type { Resolved, RunConfig } from "../loop/config";
import type { CallResult, OptimizerError, Origin } from "../loop/records";
import type { ModelRequest } from "../model";

declare const training: unique symbol;

/** Only the training split has this type, so handing a proposer any other case does not compile. */
export type TrainingCase = Case & { readonly [training]: true };

/** A training case that failed, with its worst answer. A missed query's answer is the rival that took it. */
export type Failure = { testCase: TrainingCase; score: number; answer: string; feedback: string };

/** How some documents did on the training cases that were judged for them. */
export type TrainingResult = { judged: number; failures: readonly Failure[] };

export type ProposerInput = {
  config: RunConfig;
  /** The best's. */
  documents: Documents;
  train: readonly TrainingCase[];
  /** The best's, worst first. */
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
};

/** Calls the optimizer. Within an epoch, the same purpose and name give the same result. */
export type AskOptimizer = (
  request: Pick<ModelRequest, "system" | "messages" | "replySchema">,
  purpose: "propose" | "shorten",
  name: string,
) => Promise<CallResult>;

/** A candidate to be. Its edits are asked for at its turn, when an earlier winner may have changed the best. */
export type Draft = { origin: Origin | null; edits(best: Documents): Edit[] };

export type Proposal = { failuresShown: number; errors: OptimizerError[] } & (
  | { kind: "drafts"; drafts: Draft[]; rationale: string }
  | { kind: "failed"; cause: string }
);

export type Proposer = {
  editable: readonly DocumentName[];
  /** The most optimizer calls and the most drafts in one epoch. */
  most(config: Resolved): { calls: number; drafts: number };
  propose(input: ProposerInput, ask: AskOptimizer): Promise<Proposal>;
};
