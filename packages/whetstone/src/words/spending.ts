import { isFree, type RunConfig } from "@whetstone/core";
import { describeLosses, describeOverrun } from "@whetstone/core/losses";
import { atBuiltInPrices, counted, dollars, pricesDate } from "@whetstone/core/wording";
import type { RunOutcome } from "@whetstone/formats";

/** Whetstone cannot see what a user's graders spend, so each cost says that it leaves that out. */
export const besidesGraders = ({ graders }: RunConfig): string =>
  graders.length > 0 ? ", besides anything that your graders spend" : "";

/** The lines that end every run: what it used, and what else may have been billed. */
export function describeSpending(outcome: RunOutcome): string[] {
  const { state, usage } = outcome;
  const { target, optimizer, judge } = usage.calls;
  const count = usage.tokens && usage.tokens.input + usage.tokens.output;
  const tokens = count ? `, and ${counted(count, "token")}` : "";
  const made = target + optimizer + judge;
  const calls = isFree(state.config)
    ? counted(made, "free call")
    : `${made.toLocaleString("en-US")} of ${counted(state.config.maxCalls, "call")}`;
  const spent = `Used ${calls}${tokens}. Cost: ${dollars(usage.costUsd)}${usage.costUsd === null ? "" : atBuiltInPrices(pricesDate(state.config.prices)) + besidesGraders(state.config)}. ${describeLosses(usage.lost)}`;
  return [spent.trim(), describeOverrun(usage.costUsd, state.config.maxCostUsd)].filter(Boolean);
}
