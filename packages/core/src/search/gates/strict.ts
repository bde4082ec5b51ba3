import { counted, percent } from "../../numbers";
import { type Gate, ROUNDING } from "./gate";

export function strictGate(minImprovement: number): Gate {
  return ({ comparison: { before, after, cases } }) => {
    const gain = after - before;
    const over = `on ${counted(cases, "case")}`;
    const change = `from ${percent(before)} to ${percent(after)} ${over}`;
    if (gain > minImprovement + ROUNDING) return { kept: true, reason: `Validation rose ${change}.` };
    if (gain < -ROUNDING) return { kept: false, reason: `Validation fell ${change}.` };
    if (gain <= ROUNDING) {
      return {
        kept: false,
        reason: `Validation stayed at ${percent(before)} ${over}, and a tie is rejected.`,
      };
    }
    const needed = `${(minImprovement * 100).toFixed(1)} points`;
    return { kept: false, reason: `Validation rose ${change}, but it must rise by more than ${needed}.` };
  };
}
