import type { Losses } from "./money/losses";
import type { Role } from "./records";

/** What a run has used. */
export type Usage = {
  /** The calls begun, by role. The retry of a failed request is not another call. */
  calls: Record<Role, number>;
  trials: { judged: number; unjudged: number };
  /** The usage of each step, keyed by the epoch's number or by `verdict`. */
  bySteps: Record<string, Spend & { calls: number }>;
  /** Lost requests are not counted in the calls, the tokens or the cost. */
  lost: Losses;
} & Spend;

/** Each field is null unless it is known for every answer. */
export type Spend = { tokens: { input: number; output: number } | null; costUsd: number | null };

/** The totals of some calls that share a role, an epoch and a purpose. */
export type CallGroup = Record<"calls" | "epoch" | "input" | "output" | "cost", number> & {
  role: Role;
  purpose: string;
  /** Whether every answer in the group has its tokens counted, and whether every one has a cost. */
  counted: boolean;
  priced: boolean;
};

function total(groups: readonly CallGroup[]): Spend & { calls: number } {
  const sum = (name: "calls" | "input" | "output" | "cost"): number =>
    groups.reduce((all, group) => all + group[name], 0);
  return {
    calls: sum("calls"),
    tokens: groups.every(({ counted }) => counted) ? { input: sum("input"), output: sum("output") } : null,
    costUsd: groups.every(({ priced }) => priced) ? sum("cost") : null,
  };
}

/** The verdict's calls carry the last epoch's number, but are counted apart from that epoch. */
const stepOf = ({ epoch, purpose }: CallGroup): string => (purpose === "verdict" ? purpose : String(epoch));

/** Adds up a run's calls. Every store groups its own calls, and leaves the sums to this. */
export function sumUsage(groups: readonly CallGroup[], rest: Pick<Usage, "trials" | "lost">): Usage {
  const callsOf = (role: Role): number => total(groups.filter((group) => group.role === role)).calls;
  const steps = [...new Set(groups.map(stepOf))];
  return {
    ...total(groups),
    ...rest,
    calls: { target: callsOf("target"), optimizer: callsOf("optimizer"), judge: callsOf("judge") },
    bySteps: Object.fromEntries(
      steps.map((step) => [step, total(groups.filter((group) => stepOf(group) === step))]),
    ),
  };
}
