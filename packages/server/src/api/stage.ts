import { LIMITS, METHOD_NAMES, storable, tuningSchema } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { assertScopesUsed, parseAddresses } from "@whetstone/models";
import { z } from "zod";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { parseJson, uploadFields } from "../datasets/upload";
import { librarySchema } from "../runs/inputs";
import { checkModels, nameModels } from "../runs/models";
import { hostOf } from "../runs/start";
import { pushFields, skillFileField } from "../skills/fields";
import { runJob } from "../threads/run-job";
import { formOf, lookupField, nameField } from "../uploads/fields";
import { chooseRivals, modelChooser } from "./choose";
import type { ChosenModels, Staged } from "./save-staged";

const MISMATCH =
  "This server does not know a setting that was sent. Use the same version of Whetstone as the server.";

/** A run as the command line asks for it, with models and rivals by name. */
const askedSchema = z.strictObject(
  {
    method: z.enum(METHOD_NAMES).nullable(),
    targets: z
      .array(lookupField)
      .max(LIMITS.targetModels, `A run takes at most ${LIMITS.targetModels} target models.`),
    optimizer: lookupField.nullish(),
    judge: lookupField.nullish(),
    baseUrl: z.union([lookupField, z.array(lookupField).max(100)]).optional(),
    rivals: z.array(z.object({ name: lookupField, description: z.string().overwrite(storable) })).default([]),
    library: librarySchema.optional(),
    description: z.string().optional(),
    withoutSkill: z.boolean().optional(),
    needsScore: z.boolean().optional(),
    tuning: z.strictObject(tuningSchema.shape, MISMATCH).default({}),
  },
  MISMATCH,
);

export const stageSchema = formOf({
  ...uploadFields,
  skipBadRows: z.stringbool().optional(),
  datasetName: nameField,
  ...pushFields,
  skill: skillFileField,
  baseline: skillFileField.optional(),
  keepBaselineFiles: z.stringbool().optional(),
  run: z.string().transform(parseJson).pipe(askedSchema),
  dryRun: z.stringbool().optional(),
});

export type StageInput = z.output<typeof stageSchema>;

async function chooseModels(
  db: Db,
  actor: Actor,
  { targets, optimizer, judge, baseUrl }: StageInput["run"],
): Promise<ChosenModels> {
  const addresses = parseAddresses(baseUrl);
  const choose = await modelChooser(db, actor, addresses);
  const chosen = {
    targets: targets.map(choose),
    optimizer: optimizer ? choose(optimizer) : null,
    judge: judge ? choose(judge) : null,
  };
  const all = [...chosen.targets, chosen.optimizer, chosen.judge];
  assertScopesUsed(
    "--base-url",
    addresses.keys(),
    all.flatMap((model) => model?.fullName ?? []),
  );
  return chosen;
}

/** Finds the models and rivals that the command line named, then saves what it sent and plans the run. */
export async function stageRun(app: App, actor: Actor, input: StageInput): Promise<Staged> {
  const { db } = app;
  const { workspaceId } = actor;
  const { rivals } = input.run;
  const models = await chooseModels(db, actor, input.run);
  const named = await nameModels(db, workspaceId, models.targets, models.optimizer, models.judge);
  await checkModels(app, workspaceId, named.models);
  const rivalSkillIds = await chooseRivals(
    db,
    workspaceId,
    rivals.filter(({ name }) => name !== input.name),
  );

  return runJob(app, actor, "saveStaged", { ...input, ...(await hostOf(app)), models, named, rivalSkillIds });
}
