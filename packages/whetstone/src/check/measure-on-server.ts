import { join } from "node:path";

import { InputError, type Limit } from "@whetstone/core";
import { type RunOutcome, writeDataset } from "@whetstone/formats";

import { type Given, type RunFlags, readOptions } from "../options/read";
import { clientOf } from "../remote/client";
import { remoteRunner } from "../remote/runner";
import { openServer } from "../remote/server";
import { ServerError } from "../remote/server-error";
import type { Runner } from "../run/runner";
import { describeLimit, type Ending, endingOf } from "./measured";
import type { Job, SuitePlan } from "./plan";
import type { Pass } from "./plan-routing";
import { type Routed, routedIn } from "./routed";
import type { Scope } from "./scope";
import type { Session } from "./session";

/** A check's runs on a server. They go one after another, and each is given what the others have left of the limits. */
export type OnServer = { scope: Scope; session: Session; address: string };

function limitsLeft({ scope: { flags }, session }: OnServer): Pick<RunFlags, "maxCalls" | "maxCost"> | Limit {
  const { calls, costUsd, lost } = session;
  const maxCalls = flags.maxCalls && flags.maxCalls - calls - lost.interrupted;
  // A cost that is not known may have been all that was left.
  const maxCost = flags.maxCost && flags.maxCost - (costUsd ?? flags.maxCost) - lost.usd;
  if (maxCalls !== undefined && maxCalls <= 0) return "budget";
  return maxCost !== undefined && maxCost <= 0 ? "cost" : { maxCalls, maxCost };
}

/** Has the server make one run. It gives a sentence when it could not, and null when the whole check has stopped. */
async function runOnServer(
  on: OnServer,
  stage: (limits: Pick<RunFlags, "maxCalls" | "maxCost">) => Promise<Runner | string>,
): Promise<RunOutcome | string | null> {
  const { session } = on;
  if (session.signal.aborted) return null;
  const limits = limitsLeft(on);
  if (typeof limits === "string") return describeLimit(limits);
  try {
    const runner = await stage(limits);
    if (typeof runner === "string") return runner;
    if (session.signal.aborted) return null;
    const { outcome } = await runner.execute(session.following());
    session.count(outcome.usage);
    if (outcome.halt?.kind === "failed") session.stop(outcome.halt.reason ?? "");
    return outcome;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    if (!(error instanceof ServerError)) throw error;
    session.stop(error.message);
    return null;
  }
}

/** Has the server plan a run of one case and save nothing. It throws for a key, a model or a limit that no run could use. */
export async function rehearse({ scope, session, address }: OnServer, needsJudge: boolean): Promise<void> {
  const { flags, inline } = readOptions(
    {
      skill: { files: { "SKILL.md": "---\nname: rehearsal\ndescription: A rehearsal.\n---\nSay yes.\n" } },
      cases: [
        { input: "Ready?", ...(needsJudge ? { expectations: ["It says yes."] } : { expected: "Yes" }) },
      ],
    },
    "eval",
  );
  const asked = { ...scope.flags, ...flags, baseline: undefined, maxCalls: undefined, dryRun: true };
  const { tell, signal } = session.following();
  await remoteRunner("eval", { flags: asked, inline, functions: {} }, address, {
    tell,
    signal,
    commandLine: undefined,
  });
}

/** The names of the workspace's skills. */
export async function skillsOnServer({ address, session }: OnServer): Promise<Set<string>> {
  const ask = clientOf(openServer(address, (message) => session.warnOnce(message)));
  const names = new Set<string>();
  let cursor: string | undefined;
  do {
    const page = await ask((api) => api.skills.list.query({ cursor }));
    for (const { name } of page.items) names.add(name);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return names;
}

export async function measureOnServer(
  on: OnServer,
  { skill, suite, flags, planned }: Job,
  plan: SuitePlan,
  known: ReadonlySet<string>,
): Promise<Ending> {
  const { scope, session, address } = on;
  const change = scope.since?.changes.get(skill.path);
  const isUnmerged = change && (change.filesChanged || change.listingChanged) && plan.baseline !== "version";
  if (isUnmerged && !known.has(skill.name)) {
    return {
      shortfall: `The workspace has no skill named ${skill.name}, and its first version there would go live with no review. Push it yourself, or check it without --server.`,
    };
  }
  const outcome = await runOnServer(on, async (limits) => {
    const given: Given = { flags: { ...flags, ...limits }, inline: {}, functions: {} };
    const { tell, signal } = session.following();
    const isShared = scope.repository.skills.some(
      (other) => other !== skill && other.suites.some(({ path }) => path === suite.path),
    );
    const caller = { tell, signal, commandLine: undefined };
    const runner = await remoteRunner("eval", given, address, caller, {
      only: isShared ? suite.cases : undefined,
    });
    // With too few calls for two rounds, the server plans a test that is too weak to pass anything on.
    return runner.config.repeats < planned.config.repeats ? describeLimit("budget") : runner;
  });
  if (outcome === null) return {};
  return typeof outcome === "string" ? { shortfall: outcome } : endingOf(outcome, plan);
}

/** A run on a server belongs to a skill, though a routing pass reads none. This finds one whose upload makes nothing unmerged live. */
function folderToCarry({ repository, since }: Scope, known: ReadonlySet<string>): string | undefined {
  const { root, skills } = since?.base.skills.length ? since.base : repository;
  const sound = skills.filter(({ description }) => description?.trim());
  const isMerged = since === null || root === since.base.root;
  const skill = sound.find(({ name }) => known.has(name)) ?? (isMerged ? sound[0] : undefined);
  return skill && join(root, skill.path);
}

export async function routeOnServer(
  on: OnServer,
  { library, planned }: Pass,
  known: ReadonlySet<string>,
): Promise<Routed> {
  const { scope, session, address } = on;
  const skillPath = folderToCarry(scope, known);
  if (skillPath === undefined)
    return { shortfall: "The workspace has none of these skills. Push one, or check without --server." };
  const outcome = await runOnServer(on, (limits) => {
    const given: Given = {
      flags: { ...scope.flags, ...limits, baseline: undefined, skillPath, evalSet: "routing.jsonl" },
      inline: { evalSet: Buffer.from(writeDataset(planned.cases.measured, "jsonl")) },
      functions: {},
    };
    const { tell, signal } = session.following();
    return remoteRunner("eval", given, address, { tell, signal, commandLine: undefined }, { library });
  });
  if (outcome === null || session.error !== null) return {};
  return typeof outcome === "string" ? { shortfall: outcome } : routedIn(outcome);
}
