-- AlterTable
ALTER TABLE "JudgeMark" DROP CONSTRAINT "JudgeMark_pkey",
ADD COLUMN     "rules" INTEGER NOT NULL DEFAULT 1,
ADD CONSTRAINT "JudgeMark_pkey" PRIMARY KEY ("runId", "callKey", "position", "rules");

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "rules" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "EarlierTrial" (
    "workspaceId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "documentsHash" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "repeat" INTEGER NOT NULL,
    "rules" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "callKey" TEXT NOT NULL,
    "score" DOUBLE PRECISION,
    "note" TEXT NOT NULL,
    "judgements" JSONB,

    CONSTRAINT "EarlierTrial_pkey" PRIMARY KEY ("runId","documentsHash","caseId","model","repeat","rules")
);

-- AddForeignKey
ALTER TABLE "EarlierTrial" ADD CONSTRAINT "EarlierTrial_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Every run so far was graded by the rules of release 0.1.0.
UPDATE "Run" SET state = state || '{"rules": 1}';
