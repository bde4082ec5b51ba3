import type { TaskCase } from "../cases/case";
import type { DocumentName, Documents } from "../documents";
import type { Edit, SkippedEdit } from "../edits/edit";
import type { RunConfig } from "../loop/config";
import type { CallResult } from "../loop/records";
import type { ModelRequest } from "../model";

declare const training: unique symbol;

/** Only the training split has this type, so handing a proposer any other case does not compile. */
export type TrainingCase = TaskCase & { readonly [training]: true };

/** A training case that scored below 1, with its worst answer. */
export type Failure = { testCase: TrainingCase; score: number; answer: string; feedback: string };

export type ProposerInput = {
  config: Pick<RunConfig, "objective" | "maxEdits" | "maxPromptChars">;
  documents: Documents;
  /** Worst first. */
  failures: readonly Failure[];
  rejected: readonly (readonly Edit[])[];
  skipped: readonly SkippedEdit[];
};

/** Calls the optimizer. Within an epoch, the same `attempt` gives the same result. */
export type AskOptimizer = (request: Omit<ModelRequest, "timeoutMs">, attempt: number) => Promise<CallResult>;

type Proposal = { failuresShown: number } & (
  | { kind: "edits"; edits: Edit[]; rationale: string }
  | { kind: "failed"; cause: string }
);

export type Proposer = {
  editable: readonly DocumentName[];
  /** The most optimizer calls in one epoch. */
  mostCalls: number;
  propose(input: ProposerInput, ask: AskOptimizer): Promise<Proposal>;
};
