import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import type { OnProgress } from "../datasets/progress";
import { REVIEW_JOBS } from "../reviews/jobs";
import { bytesCompared, type ReviewSubject } from "../reviews/size";
import { SKILL_JOBS, skillBytesOf } from "../skills/jobs";
import { type InputOf, JOBS, type JobName, type ResultOf } from "./jobs";
import type { Order } from "./messages";
import { inThread } from "./pool";

/** The sizes from which a job gets a thread. A smaller job finishes sooner than a thread can start. */
const THREAD_FROM = { bytes: 200_000, cases: 5000, bytesWithRules: 20_000 };

/** Patterns and JSON Schemas take far longer to read than other text of their size. */
const MAY_HAVE_RULES = /regex|pattern|schema|match|-json/i;

async function isLargeFile(file: File): Promise<boolean> {
  // A small zip may unpack to a great deal.
  if (file.size >= (/\.(?:zip|skill)$/i.test(file.name) ? THREAD_FROM.bytesWithRules : THREAD_FROM.bytes))
    return true;
  return file.size >= THREAD_FROM.bytesWithRules && MAY_HAVE_RULES.test(await file.text());
}

async function hasFiles(db: Db, workspaceId: string, id: string | undefined): Promise<boolean> {
  return (
    (await db.datasetVersion.count({ where: { workspaceId, id, dataset: { files: { some: {} } } } })) > 0
  );
}

type Subject = {
  bytes?: number;
  file?: File;
  datasetId?: string | undefined;
  datasetVersionId?: string;
  runNumber?: number;
  /** These are a batch's, which may read any dataset of its workspace. */
  batchNumber?: number;
  settings?: object;
};

async function isLarge(
  db: Db,
  workspaceId: string,
  job: JobName,
  subject: Subject & ReviewSubject,
): Promise<boolean> {
  if (job in REVIEW_JOBS) return (await bytesCompared(db, workspaceId, subject)) >= THREAD_FROM.bytes;
  if (job in SKILL_JOBS || job === "saveStaged") {
    if (skillBytesOf(subject) >= THREAD_FROM.bytes) return true;
    if (job in SKILL_JOBS) return false;
  }
  const { file, datasetId, datasetVersionId: id, runNumber } = subject;
  if (file) return isLargeFile(file);
  if (job === "exportVersion" && (await hasFiles(db, workspaceId, id))) return true;
  const runs = runNumber === undefined ? undefined : { some: { workspaceId, number: runNumber } };
  const where = { workspaceId, datasetId, id, runs, caseCount: { gte: THREAD_FROM.cases } };
  return (await db.datasetVersion.count({ where })) > 0;
}

async function withoutFiles(input: object): Promise<Pick<Order, "input" | "files">> {
  const entries = Object.entries(input);
  const files = entries.filter((entry): entry is [string, File] => entry[1] instanceof File);
  return {
    input: Object.fromEntries(entries.filter(([, value]) => !(value instanceof File))),
    files: await Promise.all(
      files.map(async ([field, file]) => ({ field, name: file.name, bytes: await file.arrayBuffer() })),
    ),
  };
}

/** Runs a job. A large one runs in a thread, because its seconds of work would hold up every page and run. */
export async function runJob<Name extends JobName>(
  { db, settings: { databaseUrl }, hasThreads }: App,
  actor: Actor,
  job: Name,
  input: InputOf<Name>,
  onProgress: OnProgress = () => undefined,
): Promise<ResultOf<Name>> {
  const { workspaceId } = actor;
  if (!hasThreads || !(await isLarge(db, workspaceId, job, input)))
    return JOBS[job](db, actor, input, onProgress);
  const order = async (): Promise<Order> => ({ job, databaseUrl, actor, ...(await withoutFiles(input)) });
  return inThread(workspaceId, order, onProgress) as Promise<ResultOf<Name>>;
}
