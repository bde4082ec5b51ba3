-- AlterTable
ALTER TABLE "Case" ADD COLUMN     "question" TEXT;

-- AlterTable
ALTER TABLE "DatasetVersion" ADD COLUMN     "questionCount" INTEGER;

-- CreateTable
CREATE TABLE "InputPrint" (
    "workspaceId" TEXT NOT NULL,
    "inputKey" TEXT NOT NULL,
    "wordsKey" TEXT NOT NULL,
    "subjectKey" TEXT NOT NULL,
    "hasCopy" BOOLEAN NOT NULL,

    CONSTRAINT "InputPrint_pkey" PRIMARY KEY ("workspaceId","hasCopy","inputKey","wordsKey","subjectKey")
);

-- CreateTable
CREATE TABLE "DeletedOpening" (
    "id" BIGSERIAL NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "runNumber" INTEGER NOT NULL,
    "datasetId" TEXT NOT NULL,
    "inputKeys" TEXT[],

    CONSTRAINT "DeletedOpening_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "DeletedOpening_workspaceId_idx" ON "DeletedOpening"("workspaceId");

-- AddForeignKey
ALTER TABLE "InputPrint" ADD CONSTRAINT "InputPrint_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeletedOpening" ADD CONSTRAINT "DeletedOpening_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Which cases these runs opened was not kept, so each counts as having opened all that its dataset has sealed.
INSERT INTO "DeletedOpening" ("workspaceId", "runNumber", "datasetId", "inputKeys")
SELECT d."workspaceId", opener, d.id, ARRAY(
  SELECT "inputKey" FROM "SealedMark" WHERE "datasetId" = d.id
  UNION SELECT c."inputKey" FROM "Case" c JOIN "DatasetVersion" v ON v.id = c."versionId"
    WHERE v."datasetId" = d.id AND c.details->>'split' = 'sealed')
FROM "Dataset" d, unnest(d."deletedOpeners") AS opener;

-- AlterTable
ALTER TABLE "Dataset" DROP COLUMN "deletedOpeners";
