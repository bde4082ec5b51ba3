import type { Journal } from "../trials/journal";
import type { StepResult } from "./step";

/** Where a run is kept: in memory, in a folder or in Postgres. It is a journal of calls that also saves each step. */
export type RunStore = Journal & {
  /** Saves how a step ended. For a step that advanced, that is its state, its epoch and its candidates together. */
  commit(result: StepResult): Promise<unknown>;
};
