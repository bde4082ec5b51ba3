import type { SearchAdvance } from "../procedure";
import type { EpochRecord } from "../records";
import type { Probe } from "./lessons";

/** An epoch in progress. Each stage adds to it, since the budget may end the epoch after any stage. */
export type EpochSoFar = SearchAdvance & { record: EpochRecord; probes: Probe[] };
