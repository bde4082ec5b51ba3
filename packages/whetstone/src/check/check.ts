import { InputError } from "@whetstone/core";
import { describeOverrun } from "@whetstone/core/losses";

import type { Teller } from "../events";
import { ServerError } from "../remote/server-error";
import { serve } from "../serve";
import { STOPPING } from "../words/progress";
import { describeWork, sizeOf } from "./describe-work";
import { describeForecast, forecastOf } from "./forecast";
import { prepareToMeasure, type Results, workOf } from "./measure";
import { openScope } from "./open-scope";
import { type Asked, type CheckEvent, type CheckOptions, readCheckOptions } from "./options";
import { checkOutputs, writeOutputs } from "./outputs";
import { planSuites } from "./plan";
import { planRouting } from "./plan-routing";
import { reportOf } from "./report";
import type { CheckReport } from "./report-types";
import type { Scope } from "./scope";
import { Session } from "./session";
import { headlineOf } from "./summary/words";

async function checkScope(
  asked: Asked,
  scope: Scope,
  tell: Teller<CheckEvent>,
  signal: AbortSignal,
): Promise<CheckReport> {
  const { dryRun, maxCost = null } = scope.flags;
  checkOutputs(asked, scope);
  const plans = await planSuites(scope);
  const work = workOf(plans, await planRouting(scope));
  const size = sizeOf(work);
  const forecast = await forecastOf(scope, work);
  const session = new Session(tell, signal, size.trials);
  const measure = await prepareToMeasure(scope, work, session).catch((error: unknown) => {
    if (!dryRun || !(error instanceof InputError || error instanceof ServerError)) throw error;
    tell.warn(`A real check could not start. ${error.message}`);
    return null;
  });
  tell.emit({
    type: "plan",
    text: [...describeWork(scope, work, size), ...describeForecast(forecast)].join("\n"),
  });

  let results: Results = { endings: new Map(), routed: {} };
  if (measure && !dryRun) {
    const onStop = (): void => tell.say(STOPPING);
    signal.addEventListener("abort", onStop);
    results = await measure().finally(() => signal.removeEventListener("abort", onStop));
    session.warnOfLosses();
    tell.warn(...[describeOverrun(session.costUsd, maxCost)].filter(Boolean));
  }

  const mostCalls = scope.targets.length > 0 ? size.mostCalls : null;
  const result = reportOf(scope, {
    ...results,
    plans,
    routingPlan: work.routing,
    session,
    mostCalls,
    forecast,
  });
  const isWhole =
    writeOutputs(asked, result, tell) && !["stopped", "interrupted"].includes(result.exit_reason);
  tell.emit({
    type: "end",
    result,
    exitCode: !isWhole ? 1 : result.passed ? 0 : 3,
    text: headlineOf(result),
  });
  if (session.fault !== undefined) throw session.fault;
  return result;
}

/** Finds, lints, measures and routes the skills under a folder. All bad options are found before any call. */
export function checkRepository(options: CheckOptions): Promise<CheckReport> {
  return serve<CheckReport, CheckEvent>(options, async ({ tell, signal }) => {
    const asked = readCheckOptions(options);
    const scope = await openScope(asked, tell);
    try {
      return await checkScope(asked, scope, tell, signal);
    } finally {
      await scope.since?.close();
    }
  });
}
