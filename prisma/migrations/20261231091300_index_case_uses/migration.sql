-- CreateIndex
CREATE INDEX "RunCase_runId_use_idx" ON "RunCase"("runId", "use");
