import type { Db } from "@whetstone/db";

import type { FoundVersion } from "../datasets/queries";

/**
 * Whether an id refers to the same case in both versions. Editing keeps ids, but an uploaded file's may be only row
 * numbers.
 */
export async function idsAreKept(
  db: Db,
  workspaceId: string,
  a: FoundVersion,
  b: FoundVersion,
): Promise<boolean> {
  const uploads = await db.datasetVersion.findMany({
    where: { workspaceId, datasetId: a.datasetId, fileName: { not: "" } },
    orderBy: { number: "desc" },
    select: { number: true, hasOwnIds: true },
  });
  const [first, second] = [a, b].map((version) => uploads.find(({ number }) => number <= version.number));
  return first === second || (first?.hasOwnIds === true && second?.hasOwnIds === true);
}
