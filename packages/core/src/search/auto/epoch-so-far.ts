import type { SearchAdvance } from "../procedure";
import type { EpochRecord } from "../records";

/** An epoch so far. Each stage adds to it, since the budget may end the epoch after any. */
export type EpochSoFar = SearchAdvance & { record: EpochRecord };
