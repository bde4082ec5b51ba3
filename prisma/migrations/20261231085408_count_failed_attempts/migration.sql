-- CreateTable
CREATE TABLE "FailureCount" (
    "key" TEXT NOT NULL,
    "failures" INTEGER NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "FailureCount_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE INDEX "FailureCount_endsAt_idx" ON "FailureCount"("endsAt");

-- CreateIndex
CREATE UNIQUE INDEX "Account_providerId_accountId_key" ON "Account"("providerId", "accountId");
