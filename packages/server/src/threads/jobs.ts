import { InputError } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { Actor } from "../../access/roles";
import { ConflictError, NotFoundError } from "../../errors";
import { previewDataset } from "../preview";
import { saveDataset } from "../service";
import type { ImportProgress, OnProgress } from "./progress";

export type ImportInput = Parameters<typeof saveDataset>[2];

export const JOBS = {
  preview: (db: Db, { workspaceId }: Actor, input: ImportInput, onProgress: OnProgress) =>
    previewDataset(db, workspaceId, input, onProgress),
  save: saveDataset,
};

export type JobName = keyof typeof JOBS;

/** What a thread is sent. A `File` would lose its name on the way. */
export type Order = {
  job: JobName;
  databaseUrl: string;
  actor: Actor;
  input: Omit<ImportInput, "file">;
  file: { name: string; bytes: ArrayBuffer };
};

/** An error loses its class between threads, so those that a caller is shown travel by name. */
export const REFUSALS = { InputError, ConflictError, NotFoundError };

export type Message =
  { progress: ImportProgress } | { result: unknown } | { refusal: keyof typeof REFUSALS; text: string };
