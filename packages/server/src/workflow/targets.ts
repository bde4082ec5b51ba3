import type { Model, Target } from "@whetstone/core";
import { FairLimiter } from "@whetstone/models";
import { chatTarget } from "@whetstone/targets";

import type { App } from "../app";
import { openProgram } from "../connections/programs";
import { findConnection } from "../connections/stored";
import { builtInOf } from "../runs/built-ins";
import type { StoredRun } from "../runs/stored";
import type { PostgresStore } from "./store";

// Built-in targets run one call per turn of the event loop, so a page request never waits behind more than one call.
const processor = new FairLimiter(() => 1);

/** A built-in target never waits for the network, so this makes it take turns and keep pace with the database. */
function paced(target: Target, workspaceId: string, store: PostgresStore): Target {
  return {
    async run(skill, testCase, context) {
      await store.keepUp();
      return processor.run(() => target.run(skill, testCase, context), context.signal, workspaceId);
    },
  };
}

/** The programs that work as a run's agent, by their targets' names. */
export async function openPrograms(
  app: App,
  { workspaceId, config, models: choices }: StoredRun & { workspaceId: string },
  models: ReadonlyMap<string, Model>,
): Promise<Map<string, Target>> {
  const programs = new Map<string, Target>();
  for (const name of config.harness === "agent" ? config.targets : []) {
    const [choice, model] = [choices[name], models.get(name)];
    if (!choice || !model) continue;
    const connection = await findConnection(app.db, workspaceId, choice.connectionId);
    const program = await openProgram(app, connection, choice.modelId, model);
    if (program) programs.set(name, program);
  }
  return programs;
}

/** A run's targets, by name. Each is one of its language models, one of its programs or a built-in target. */
export function openTargets(
  run: StoredRun & { workspaceId: string },
  { models, programs }: { models: ReadonlyMap<string, Model>; programs: ReadonlyMap<string, Target> },
  store: PostgresStore,
): Map<string, Target> {
  const targets = new Map(
    [...models].map(([name, model]) => [name, programs.get(name) ?? chatTarget(model)]),
  );
  for (const [name, choice] of Object.entries(run.models)) {
    const builtIn = builtInOf(choice);
    if (builtIn) targets.set(name, paced(builtIn.open(), run.workspaceId, store));
  }
  return targets;
}
