import { InputError, KEYWORD_ROUTER, type Model, type RunSettings } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { keywordRouter } from "@whetstone/models";

import type { App } from "../app";
import { openModel } from "../connections/models";
import { NotFoundError } from "../errors";
import { isRouter, type ModelChoice, type StoredRun } from "./stored";

export type NamedModels = Pick<RunSettings, "targets" | "optimizer"> & Pick<StoredRun, "models">;

/** Only models that an admin listed can be used. */
async function plainName(db: Db, workspaceId: string, choice: ModelChoice): Promise<string> {
  if (isRouter(choice)) return KEYWORD_ROUTER;
  const connection = await db.connection.findFirst({ where: { id: choice.connectionId, workspaceId } });
  if (!connection) throw new NotFoundError("connection");
  if (!connection.models.includes(choice.modelId)) {
    throw new InputError(
      `The connection "${connection.name}" does not list that model. Add it in Settings, or choose another.`,
    );
  }
  // A run knows a built-in model by its name alone.
  return `${connection.name}/${choice.modelId}`.replace(/^builtin\//, "builtin (connection)/");
}

/** Names each choice `connection/model`. */
export async function nameModels(
  db: Db,
  workspaceId: string,
  targetChoices: readonly ModelChoice[],
  optimizerChoice: ModelChoice | null,
): Promise<NamedModels> {
  const models = new Map<string, ModelChoice>();
  async function nameOf(choice: ModelChoice): Promise<string> {
    let name = await plainName(db, workspaceId, choice);
    // Both parts may hold a slash, so two connections can spell one name.
    while ((models.get(name) ?? choice).connectionId !== choice.connectionId) name += "'";
    models.set(name, choice);
    return name;
  }
  const targets: string[] = [];
  for (const choice of targetChoices) targets.push(await nameOf(choice));
  const optimizer = optimizerChoice && (await nameOf(optimizerChoice));
  return { targets, optimizer, models: Object.fromEntries(models) };
}

export async function openChoice(app: App, workspaceId: string, choice: ModelChoice): Promise<Model> {
  return isRouter(choice) ? keywordRouter() : openModel(app, workspaceId, choice);
}

/** Throws an `InputError` for what would fail every call of a model. It spends nothing. */
export async function checkModels(app: App, workspaceId: string, models: StoredRun["models"]): Promise<void> {
  for (const choice of Object.values(models)) await (await openChoice(app, workspaceId, choice)).check?.();
}
