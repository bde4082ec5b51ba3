export { type Cautions, cautionsOf } from "./cautions";
export { type Copy, copyFinder } from "./copied";
export { describeCautions } from "./describe-cautions";
export { instructionsOf, removedRules } from "./removed-rules";
export { spaced } from "./words";
