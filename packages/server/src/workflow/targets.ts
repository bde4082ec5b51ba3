import type { Model, Target } from "@whetstone/core";
import { FairLimiter } from "@whetstone/models";
import { chatTarget } from "@whetstone/targets";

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

/** A run's targets, by name. Each is either one of its language models or a built-in target. */
export function openTargets(
  run: StoredRun & { workspaceId: string },
  models: ReadonlyMap<string, Model>,
  store: PostgresStore,
): Map<string, Target> {
  const targets = new Map([...models].map(([name, model]) => [name, chatTarget(model)]));
  for (const [name, choice] of Object.entries(run.models)) {
    const builtIn = builtInOf(choice);
    if (builtIn) targets.set(name, paced(builtIn.open(), run.workspaceId, store));
  }
  return targets;
}
