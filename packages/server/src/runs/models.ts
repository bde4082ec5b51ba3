import {
  type Abilities,
  type AbilitiesByName,
  hashOf,
  InputError,
  type Price,
  type RunSettings,
} from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { CLAUDE_CODE, CODEX } from "@whetstone/targets";

import type { App } from "../app";
import { openModel } from "../connections/models";
import { builtInPriceOn } from "../connections/prices";
import { programOf } from "../connections/programs";
import { findConnection } from "../connections/stored";
import type { AgentProgram } from "../settings";
import { builtInOf } from "./built-ins";
import type { ModelChoice, StoredRun } from "./stored";

export type NamedModels = Pick<RunSettings, "targets" | "optimizer" | "judge" | "prices" | "abilities"> &
  Pick<StoredRun, "models"> & {
    /** The programs that would be the agent for some target. */
    programs: AgentProgram[];
  };

/** Only models that an admin listed can be used. */
async function lookUp(
  db: Db | Tx,
  workspaceId: string,
  choice: ModelChoice,
): Promise<{ name: string; price?: Price; abilities?: Abilities; program?: AgentProgram; server?: string }> {
  const builtIn = builtInOf(choice);
  if (builtIn) return builtIn;
  const connection = await findConnection(db, workspaceId, choice.connectionId);
  if (!connection.models.includes(choice.modelId)) {
    throw new InputError(
      `The connection "${connection.name}" does not list that model. Add it in Settings, or choose another.`,
    );
  }
  // A connection that is called "builtin" must not pass for a built-in target.
  const name = `${connection.name}/${choice.modelId}`.replace(/^builtin\//, "builtin (connection)/");
  const program = programOf(connection.provider, choice.modelId);
  const price =
    new Map(Object.entries(connection.prices)).get(choice.modelId) ??
    (await builtInPriceOn(connection, choice.modelId));
  const server = hashOf(connection.provider, connection.baseUrl);
  return { name, price, program, server, abilities: program && (program === "codex" ? CODEX : CLAUDE_CODE) };
}

/** Names each choice `connection/model`. */
export async function nameModels(
  db: Db | Tx,
  workspaceId: string,
  targetChoices: readonly ModelChoice[],
  optimizerChoice: ModelChoice | null,
  judgeChoice: ModelChoice | null = null,
): Promise<NamedModels> {
  const models = new Map<string, StoredRun["models"][string]>();
  const prices: Record<string, Price> = {};
  const abilities: AbilitiesByName = {};
  const programs: AgentProgram[] = [];
  async function nameOf(choice: ModelChoice): Promise<string> {
    let { name, price, abilities: own, program, server } = await lookUp(db, workspaceId, choice);
    // Both parts may contain a slash, so two connections can produce the same name.
    while ((models.get(name) ?? choice).connectionId !== choice.connectionId) name += "'";
    models.set(name, { ...choice, server });
    if (price) prices[name] = price;
    if (own) abilities[name] = own;
    if (program && targetChoices.includes(choice)) programs.push(program);
    return name;
  }
  const targets: string[] = [];
  for (const choice of targetChoices) targets.push(await nameOf(choice));
  const optimizer = optimizerChoice && (await nameOf(optimizerChoice));
  const judge = judgeChoice && (await nameOf(judgeChoice));
  return { targets, optimizer, judge, prices, abilities, programs, models: Object.fromEntries(models) };
}

/** Throws an `InputError` for what would fail every call of a model. It spends nothing. */
export async function checkModels(app: App, workspaceId: string, models: StoredRun["models"]): Promise<void> {
  for (const choice of Object.values(models)) {
    if (!builtInOf(choice)) await (await openModel(app, workspaceId, choice)).check?.();
  }
}
