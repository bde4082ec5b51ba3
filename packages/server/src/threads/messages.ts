import { InputError } from "@whetstone/core";

import type { Actor } from "../access/roles";
import type { ImportProgress } from "../datasets/progress";
import { ConflictError, ForbiddenError, NotFoundError } from "../errors";
import type { JobName } from "./jobs";

/** A `File` would lose its name on the way. */
export type SentFile = { field: string; name: string; bytes: ArrayBuffer };

/** What a thread is sent. `input` is the job's, without its files. */
export type Order = { job: JobName; databaseUrl: string; actor: Actor; input: object; files: SentFile[] };

/** An error loses its class between threads, so those that a caller is shown travel by name. */
export const REFUSALS = { InputError, ConflictError, ForbiddenError, NotFoundError };

export type Message =
  { progress: ImportProgress } | { result: unknown } | { refusal: keyof typeof REFUSALS; text: string };
