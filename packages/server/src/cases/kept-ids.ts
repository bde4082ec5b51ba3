import type { Db } from "@whetstone/db";

import type { FoundVersion } from "../datasets/queries";

/** Whether an id means one case in both versions. Editing keeps ids, but those of an uploaded file may be mere row numbers. */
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
