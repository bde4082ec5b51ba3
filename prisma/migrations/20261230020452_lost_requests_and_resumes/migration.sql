-- AlterTable
ALTER TABLE "Call" ADD COLUMN     "inFlight" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "continues" INTEGER,
ADD COLUMN     "haltLimit" TEXT,
ADD COLUMN     "requestsDropped" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "requestsTimedOut" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Receipt" (
    "workspaceId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "result" TEXT,
    "aliveAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("workspaceId","hash")
);

-- CreateIndex
CREATE UNIQUE INDEX "Run_workspaceId_continues_key" ON "Run"("workspaceId", "continues");

-- CreateIndex
CREATE INDEX "Receipt_workspaceId_aliveAt_idx" ON "Receipt"("workspaceId", "aliveAt");

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
