import type { Comparison } from "../loop/records";

type GateDecision = { kept: boolean; reason: string };

export type Gate = (comparison: Comparison) => GateDecision;
