export { type DiffRow, diffRows, type Span } from "./diff-rows";
export { fold, type Section } from "./fold";
