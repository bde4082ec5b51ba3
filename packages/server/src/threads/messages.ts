import { InputError } from "@whetstone/core";

import type { Actor } from "../access/roles";
import type { ImportProgress } from "../datasets/progress";
import { ConflictError, ForbiddenError, NotFoundError } from "../errors";
import type { JobName } from "./jobs";

/** A file as it is sent to a thread. A `File` object would lose its name when cloned. */
export type SentFile = { field: string; name: string; bytes: ArrayBuffer };

/** What a thread is sent. `input` is the job's, without its files. */
export type Order = { job: JobName; databaseUrl: string; actor: Actor; input: object; files: SentFile[] };

/** The errors that users see. An error loses its class between threads, so these are sent by name and rebuilt. */
export const REFUSALS = { InputError, ConflictError, ForbiddenError, NotFoundError };

export type Outcome = { result: unknown } | { refusal: keyof typeof REFUSALS; text: string };
export type Message = { progress: ImportProgress } | Outcome;
