import type { Advance } from "../../loop/ports";
import type { EpochRecord } from "../../loop/records";

/** An epoch so far. Each stage adds to it, since the budget may end the epoch after any. */
export type Progress = Advance & { record: EpochRecord };
