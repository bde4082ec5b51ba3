import type { Origin } from "../../search/records";
import type { Documents } from "../../skill/documents";
import type { Edit } from "../../skill/edits/edit";
import type { Weaknesses } from "./weaknesses";

/** One way to apply a mutation. Its edits are computed from whichever version is the best when its turn comes. */
export type Variant = { weakness: string; edits(documents: Documents): Edit[] };

/** A mutation that needs no model. */
export type Mutation = Omit<Origin, "weakness"> & {
  /** The variants, largest change first. Each is tried only after those before it. */
  variants(weaknesses: Weaknesses): Variant[];
};
