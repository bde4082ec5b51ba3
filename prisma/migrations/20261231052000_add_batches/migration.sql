-- CreateEnum
CREATE TYPE "BatchStatus" AS ENUM ('running', 'done', 'stopped', 'cancelled');

-- CreateEnum
CREATE TYPE "PartStatus" AS ENUM ('waiting', 'running', 'measured', 'failed', 'overBudget', 'leftOut');

-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN     "generated" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Batch" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "settings" JSONB NOT NULL,
    "targets" TEXT[],
    "status" "BatchStatus" NOT NULL DEFAULT 'running',
    "stopReason" TEXT,
    "scheduled" BOOLEAN NOT NULL DEFAULT false,
    "owner" JSONB NOT NULL,
    "changes" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BatchPart" (
    "workspaceId" TEXT NOT NULL,
    "batchId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "subject" JSONB NOT NULL,
    "key" TEXT NOT NULL,
    "status" "PartStatus" NOT NULL,
    "planned" BOOLEAN NOT NULL,
    "reason" TEXT,
    "hadTurn" BOOLEAN NOT NULL DEFAULT false,
    "startErrors" INTEGER NOT NULL DEFAULT 0,
    "runId" TEXT,
    "calls" INTEGER NOT NULL DEFAULT 0,
    "costUsd" DOUBLE PRECISION DEFAULT 0,

    CONSTRAINT "BatchPart_pkey" PRIMARY KEY ("batchId","position")
);

-- CreateTable
CREATE TABLE "BatchSchedule" (
    "workspaceId" TEXT NOT NULL,
    "timing" JSONB NOT NULL,
    "settings" JSONB NOT NULL,
    "owner" JSONB NOT NULL,
    "nextAt" TIMESTAMPTZ(3) NOT NULL,
    "problem" TEXT,
    "problemAt" TIMESTAMPTZ(3),

    CONSTRAINT "BatchSchedule_pkey" PRIMARY KEY ("workspaceId")
);

-- CreateIndex
CREATE INDEX "Batch_finishedAt_idx" ON "Batch"("finishedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Batch_workspaceId_number_key" ON "Batch"("workspaceId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "BatchPart_runId_key" ON "BatchPart"("runId");

-- CreateIndex
CREATE INDEX "BatchPart_workspaceId_key_idx" ON "BatchPart"("workspaceId", "key");

-- AddForeignKey
ALTER TABLE "Batch" ADD CONSTRAINT "Batch_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchPart" ADD CONSTRAINT "BatchPart_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchPart" ADD CONSTRAINT "BatchPart_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchSchedule" ADD CONSTRAINT "BatchSchedule_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
