// The price list matches loosely: `gemini-3.6-flash-ultra` would get the price of `gemini-3.6-flash`, and
// `amazon.nova-pro-v2:0` that of version 1. So a match counts only when the list spells out that model's name.

import type { MatchLogic, ModelInfo } from "@pydantic/genai-prices";

import { PRICE_LIST } from "./list-date";

const RELEASE_DATE = /[-@](20\d\d)-?(\d\d)-?(\d\d)(?=-v\d|$)/;

/** A name without Bedrock's prefix for regions, and without the endings that name one release of the same model. */
function plainName(id: string): string {
  return id
    .toLowerCase()
    .replace(/^(global|regional|us|us-gov|eu|apac|au|jp|in)\./, "")
    .replace(RELEASE_DATE, "")
    .replace(/(-v1(:0)?|-latest|-00\d|@)$/, "");
}

function spellsOut(rule: MatchLogic, id: string): boolean {
  if ("or" in rule) return rule.or.some((each) => spellsOut(each, id));
  if ("and" in rule) return rule.and.some((each) => spellsOut(each, id));
  if ("regex" in rule) return /^\^.*\$$/.test(rule.regex) && new RegExp(rule.regex).test(id);
  return Object.values(rule).some((name) => plainName(name) === plainName(id));
}

/** Whether `id` names the very model that the list has matched it with. */
export function isSameModel(id: string, listed: ModelInfo): boolean {
  const released = RELEASE_DATE.exec(id)?.slice(1).join("-");
  if (released !== undefined && released > PRICE_LIST.date) return false;
  // A name such as `gemini-flash-latest` moves to each new model.
  if (id.endsWith("latest") && !/\d/.test(id)) return false;
  return plainName(id) === plainName(listed.id) || spellsOut(listed.match, id);
}
