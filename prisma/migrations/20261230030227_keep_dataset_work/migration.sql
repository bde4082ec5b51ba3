-- CreateEnum
CREATE TYPE "DraftState" AS ENUM ('waiting', 'discarded', 'saved');

-- AlterTable
ALTER TABLE "CaseDraft" ADD COLUMN     "state" "DraftState" NOT NULL DEFAULT 'waiting';

-- AlterTable
ALTER TABLE "DatasetVersion" ADD COLUMN     "hasOwnIds" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "importKey" TEXT,
ADD COLUMN     "readOptions" JSONB,
ADD COLUMN     "skillName" TEXT;

-- CreateTable
CREATE TABLE "Drafting" (
    "datasetId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "attempt" TEXT NOT NULL,
    "request" JSONB NOT NULL,
    "ending" JSONB,
    "aliveAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Drafting_pkey" PRIMARY KEY ("datasetId")
);

-- CreateTable
CREATE TABLE "SavedChange" (
    "workspaceId" TEXT NOT NULL,
    "datasetId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "stamp" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "digest" TEXT,

    CONSTRAINT "SavedChange_pkey" PRIMARY KEY ("datasetId","key")
);

-- AddForeignKey
ALTER TABLE "Drafting" ADD CONSTRAINT "Drafting_datasetId_fkey" FOREIGN KEY ("datasetId") REFERENCES "Dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SavedChange" ADD CONSTRAINT "SavedChange_datasetId_fkey" FOREIGN KEY ("datasetId") REFERENCES "Dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;
