import { excerpt, hashOf, recentValues } from "@whetstone/core";
import { type Copy, copyFinder } from "@whetstone/core/changes";
import type { Db } from "@whetstone/db";

import { toCase } from "../../datasets/cases";
import { runsBehind } from "../../runs/used-inputs";
import type { FoundReview } from "../find";
import type { Draft } from "../model/draft";
import { type Folder, GUIDANCE, SKILL, shownText } from "../model/folder";
import { changedFiles, fileCopyFinder } from "./copied-files";

const CASES_AT_ONCE = 2000;
const COPIES_LISTED = 100;
const FILES_LISTED = 10;
const PHRASE_CHARS = 300;
const SCANS_KEPT = 50;

type Source = { id: string; name: string; versionId: string; version: number };

export type Scan = {
  /** How many cases were read, and how many of them were copied from. */
  cases: number;
  count: number;
  /** `deleted` is true when its dataset has been deleted since. */
  copies: (Copy & { file?: string; caseId: string; dataset: Source; deleted?: boolean })[];
  /** The first few changed files that were too large to search. */
  unread?: string[];
};

/**
 * The dataset versions to search for copied text: those used to produce the text, and the latest of each dataset that
 * the skill has been run on.
 */
function sourcesOf(
  db: Db,
  { workspaceId, skillId, proposedVersionId, runId }: FoundReview,
): Promise<Source[]> {
  return db.$queryRaw<Source[]>`
    WITH used AS (
      SELECT r.id, v.id AS "versionId", v."datasetId" FROM "Run" r
        JOIN "SkillVersion" s ON s.id = r."skillVersionId" JOIN "DatasetVersion" v ON v.id = r."datasetVersionId"
      WHERE r."workspaceId" = ${workspaceId} AND s."skillId" = ${skillId}
    )
    SELECT d.id, d.name, v.id AS "versionId", v.number AS version
    FROM "DatasetVersion" v JOIN "Dataset" d ON d.id = v."datasetId"
    WHERE d.id IN (SELECT "datasetId" FROM used) AND (
      v.number = (SELECT max(number) FROM "DatasetVersion" WHERE "datasetId" = d.id)
      OR v.id IN (SELECT "versionId" FROM used WHERE id = ${runId} OR id IN (${runsBehind([proposedVersionId])})))
    ORDER BY d.name, v.number DESC`;
}

async function scan(db: Db, { workspaceId }: FoundReview, draft: Draft, sources: Source[]): Promise<Scan> {
  if (sources.length === 0) return { cases: 0, count: 0, copies: [] };
  const passages = draft.cards.flatMap(({ ticked, path, before, after }, index) =>
    ticked ? { number: index + 1, path, before, after } : [],
  );
  const isDocument = ({ path }: { path: string }): boolean => path === SKILL || path === GUIDANCE;
  const joined = (folder: Folder): string => `${shownText(folder, SKILL)}\n${shownText(folder, GUIDANCE)}`;
  const findCopy = copyFinder(joined(draft.base), joined(draft.text), passages.filter(isDocument));
  const { files, unread } = changedFiles(draft);
  const findInFiles = fileCopyFinder(files, passages);
  const read = new Set<string>();
  const result: Scan = { cases: 0, count: 0, copies: [] };
  for (const dataset of sources) {
    for (let from = 0; ; from += CASES_AT_ONCE) {
      const rows = await db.case.findMany({
        where: {
          workspaceId,
          versionId: dataset.versionId,
          position: { gte: from, lt: from + CASES_AT_ONCE },
        },
        orderBy: { position: "asc" },
      });
      for (const row of rows) {
        if (read.has(row.contentKey)) continue;
        read.add(row.contentKey);
        const testCase = toCase(row);
        const copy = findCopy(testCase) ?? findInFiles(testCase);
        if (!copy || ++result.count > COPIES_LISTED) continue;
        result.copies.push({ ...copy, text: excerpt(copy.text, PHRASE_CHARS), caseId: row.caseId, dataset });
      }
      if (rows.length < CASES_AT_ONCE) break;
    }
  }
  return { ...result, cases: read.size, unread: unread.slice(0, FILES_LISTED) };
}

/**
 * Scans are cached, because a review's page polls every few seconds, and revisions and dataset versions never change.
 */
const recentScan = recentValues<{ result?: Scan }>(SCANS_KEPT);

export async function scanCases(db: Db, review: FoundReview, draft: Draft): Promise<Scan> {
  const sources = await sourcesOf(db, review);
  const kept = recentScan(hashOf(review.id, review.revision, sources), () => ({}));
  kept.result ??= await scan(db, review, draft, sources);
  return kept.result;
}
