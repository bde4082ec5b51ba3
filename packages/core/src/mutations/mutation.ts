import type { Documents } from "../documents";
import type { Edit } from "../edits/edit";
import type { Origin } from "../loop/records";
import type { Weaknesses } from "./weaknesses";

/** One way to apply a mutation. Its edits are made for whichever documents are the best at its turn. */
export type Variant = { weakness: string; edits(documents: Documents): Edit[] };

/** A mutation that needs no model. */
export type Mutation = Omit<Origin, "weakness"> & {
  /** The boldest first. A later one is tried when those before it have been. */
  variants(weaknesses: Weaknesses): Variant[];
};
