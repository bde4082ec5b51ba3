import { isUtf8 } from "node:buffer";

import { type Case, type CaseFile, filesOfCase, InputError } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { FILE_LIMITS } from "@whetstone/formats";
import { sha256 } from "@whetstone/formats/package";

import { NotFoundError } from "../errors";
import { latestVersion } from "./queries";

type DatasetKey = { workspaceId: string; datasetId: string };

/** The most bytes, and the most files, in one statement. */
const CHUNK = { bytes: 8 * 1024 * 1024, files: 1000 };
const MOST_SHOWN_BYTES = 200_000;

const sizesOf = (cases: readonly Case[]): Map<string, number> =>
  new Map(cases.flatMap(filesOfCase).map(({ hash, size }) => [hash, size]));

function* inChunks(sizes: Iterable<[hash: string, size: number]>): Generator<string[]> {
  let [chunk, bytes]: [string[], number] = [[], 0];
  for (const [hash, size] of sizes) {
    bytes += size;
    if (chunk.push(hash) < CHUNK.files && bytes < CHUNK.bytes) continue;
    yield chunk;
    [chunk, bytes] = [[], 0];
  }
  if (chunk.length > 0) yield chunk;
}

async function storedSizes(
  db: Db | Tx,
  { workspaceId, datasetId }: DatasetKey,
  hashes: Iterable<string>,
): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ hash: string; size: number }[]>`
    SELECT hash, octet_length(bytes) AS size FROM "DatasetFile"
    WHERE "workspaceId" = ${workspaceId} AND "datasetId" = ${datasetId} AND hash = ANY (${[...hashes]}::text[])`;
  return new Map(rows.map(({ hash, size }) => [hash, size]));
}

/** Stores the files that the dataset does not have yet. `files` has their bytes by hash. */
export async function storeFiles(
  db: Db | Tx,
  key: DatasetKey,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<void> {
  if (files.size === 0) return;
  const stored = await storedSizes(db, key, files.keys());
  const added = [...files].filter(([hash]) => !stored.has(hash));
  for (const hashes of inChunks(added.map(([hash, bytes]) => [hash, bytes.length]))) {
    const data = hashes.map((hash) => ({ ...key, hash, bytes: new Uint8Array(files.get(hash) ?? []) }));
    await db.datasetFile.createMany({ data, skipDuplicates: true });
  }
}

/** Stores a file for a case that is being edited. It is part of no version until that case is saved. */
export async function addFile(
  db: Db,
  key: DatasetKey,
  bytes: Uint8Array,
): Promise<Pick<CaseFile, "hash" | "size">> {
  await latestVersion(db, key.workspaceId, key.datasetId);
  const hash = sha256(bytes);
  await storeFiles(db, key, new Map([[hash, bytes]]));
  return { hash, size: bytes.length };
}

/** Throws unless the dataset has every file that these cases attach, and they are within its limits together. */
export async function checkFiles(tx: Tx, key: DatasetKey, cases: readonly Case[]): Promise<void> {
  const sizes = sizesOf(cases);
  if (sizes.size === 0) return;
  const stored = await storedSizes(tx, key, sizes.keys());
  const lost = cases.flatMap(filesOfCase).find(({ hash, size }) => stored.get(hash) !== size);
  if (lost) throw new InputError(`This dataset does not have the file “${lost.path}”. Attach it again.`);
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (total > FILE_LIMITS.datasetBytes || sizes.size > FILE_LIMITS.datasetFiles) {
    throw new InputError(
      `A dataset's files can be at most ${FILE_LIMITS.datasetBytes / 2 ** 20} MB together, and ${FILE_LIMITS.datasetFiles.toLocaleString("en-US")} in number. Remove some.`,
    );
  }
}

/** The bytes of all the files that these cases attach, by hash. */
export async function loadFiles(
  db: Db,
  key: DatasetKey,
  cases: readonly Case[],
): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const hashes of inChunks(sizesOf(cases))) {
    const rows = await db.datasetFile.findMany({ where: { ...key, hash: { in: hashes } } });
    for (const { hash, bytes } of rows) files.set(hash, bytes);
  }
  return files;
}

/** The bytes of a file that a case of this version attaches. */
export async function datasetFile(
  db: Db | Tx,
  workspaceId: string,
  datasetVersionId: string,
  hash: string,
): Promise<Uint8Array> {
  const dataset = { versions: { some: { id: datasetVersionId } } };
  const file = await db.datasetFile.findFirst({ where: { workspaceId, hash, dataset } });
  if (!file) throw new NotFoundError("file");
  return file.bytes;
}

/** `text` is null for a file that is not text. `base64` has all of its bytes, when they were asked for. */
type FileView = { text: string | null; isCut: boolean; base64: string | null };

export async function viewFile(
  db: Db,
  { whole, ...where }: DatasetKey & { hash: string; whole: boolean },
): Promise<FileView> {
  const file = await db.datasetFile.findFirst({ where });
  if (!file) throw new NotFoundError("file");
  const { bytes } = file;
  if (whole) return { text: null, isCut: false, base64: Buffer.from(bytes).toString("base64") };
  const isText = isUtf8(bytes) && !bytes.includes(0);
  // A stream holds back a character that the cut splits.
  const text = isText
    ? new TextDecoder().decode(bytes.subarray(0, MOST_SHOWN_BYTES), { stream: true })
    : null;
  return { text, isCut: isText && bytes.length > MOST_SHOWN_BYTES, base64: null };
}
