import { isFree, type Limit, limitReached } from "@whetstone/core";
import { describeLosses, describeOverrun } from "@whetstone/core/losses";
import { counted, dollars } from "@whetstone/core/wording";
import type { RunOutcome } from "@whetstone/formats";

const FLAGS: Record<Limit, string> = { budget: "--max-calls", cost: "--max-cost" };

/** Names the flags to raise, when a limit has stopped the run. */
function describeNextStep({ state, halt, usage }: RunOutcome): string {
  const limit = halt ? halt.limit : limitReached(state);
  if (!limit) return "";
  const flags = halt && usage.lost.timedOut > 0 ? `--timeout and ${FLAGS[limit]}` : FLAGS[limit];
  return `To get further, raise ${flags}, and run the command again.`;
}

/** The lines that end every run: what it used, and what it may have been billed besides. */
export function describeSpending(outcome: RunOutcome): string[] {
  const { state, usage } = outcome;
  const { target, optimizer, judge } = usage.calls;
  const count = usage.tokens && usage.tokens.input + usage.tokens.output;
  const tokens = count ? `, and ${counted(count, "token")}` : "";
  const made = target + optimizer + judge;
  const calls = isFree(state.config)
    ? counted(made, "free call")
    : `${made.toLocaleString("en-US")} of ${counted(state.config.maxCalls, "call")}`;
  const spent = `Used ${calls}${tokens}. Cost: ${dollars(usage.costUsd)}. ${describeLosses(usage.lost)}`;
  return [
    describeNextStep(outcome),
    spent.trim(),
    describeOverrun(usage.costUsd, state.config.maxCostUsd),
  ].filter(Boolean);
}
