import type { Sighting } from "../memory";
import type { SearchAdvance } from "../procedure";
import type { EpochRecord } from "../records";
import type { Probe } from "./lessons";
import type { Purse } from "./purse";

/** An epoch in progress. Each stage adds to it, since the budget may end the epoch after any stage. */
export type EpochSoFar = SearchAdvance & {
  record: EpochRecord;
  probes: Probe[];
  purse: Purse;
  /** Training cases that had passed, and that fail with the edits which go to the race. */
  broken: Sighting[];
};
