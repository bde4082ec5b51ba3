import { NONE } from "@whetstone/core/wording";

import type { Cell, Line, Suite } from "./types";

export type Caveat = NonNullable<Line["score"]>["caveats"][number];

export const CAVEATS: Record<Caveat, string> = {
  "not-live": "not the live version",
  "earlier-rules": "under earlier rules",
  "earlier-cases": "on earlier cases",
  optimistic: "tuned on these cases",
};

export const UNUSABLE: Record<NonNullable<Suite["unusable"]>["why"], string> = {
  "cut-short": "was cut short by a limit",
  unjudged: "judged too few trials",
};

export const nameSkill = (name: string): string => (name === NONE ? "no skill" : name);

export function describeCell({ expected, chosen }: Cell): string {
  const taker = typeof chosen === "string" ? nameSkill(chosen) : "other skills";
  return `Queries for ${nameSkill(expected)} that loaded ${chosen === expected && expected !== NONE ? "it" : taker}`;
}
