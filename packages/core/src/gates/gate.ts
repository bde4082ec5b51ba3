import type { Comparison } from "../loop/records";

export type GateDecision = { kept: boolean; reason: string };

export type Gate = (comparison: Comparison) => GateDecision;
