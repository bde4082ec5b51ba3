import type { LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import type { ModelRequest } from "@whetstone/core";

import { AttemptFailure, type Failure } from "./failure";

const NEXT = "Leave the temperature out, or choose one that this model takes.";

/** The SDK drops or lowers a temperature that it knows a model to refuse, and only warns of that. */
export function assertTemperatureSent(
  { warnings }: LanguageModelV3GenerateResult,
  { temperature }: ModelRequest,
): void {
  const warning = warnings.find((each) => each.type !== "other" && each.feature === "temperature");
  if (!warning || warning.type === "other") return;
  throw new AttemptFailure({
    kind: "fatal",
    what: `does not take a temperature of ${temperature} for this model`,
    reason: warning.details,
    next: NEXT,
  });
}

/** Makes a failure fatal when its cause is the temperature, as every other request would fail too. */
export function asTemperatureFailure(failure: Failure, { temperature }: ModelRequest): Failure {
  const { kind, status, reason = "" } = failure;
  if (temperature === undefined || kind !== "rejected" || status === undefined || failure.tooLong)
    return failure;
  // Some servers go on to quote the request, and a case's own words must not stop a run.
  const opening = reason.slice(0, 300).split(/[{[]/)[0] ?? "";
  if (!/temperature/i.test(opening) && !/"loc":\s*\["body",\s*"temperature"/.test(reason)) return failure;
  const what = `does not take a temperature of ${temperature} for this model (HTTP ${status})`;
  return { kind: "fatal", what, reason, next: NEXT };
}
