import type { Origin } from "../../search/records";
import type { Documents } from "../../skill/documents";
import type { Edit } from "../../skill/edits/edit";
import type { Weaknesses } from "./weaknesses";

/** One way to apply a mutation. Its edits are made for whichever documents are the best at its turn. */
export type Variant = { weakness: string; edits(documents: Documents): Edit[] };

/** A mutation that needs no model. */
export type Mutation = Omit<Origin, "weakness"> & {
  /** The boldest first. A later one is tried when those before it have been. */
  variants(weaknesses: Weaknesses): Variant[];
};
