-- CreateTable
CREATE TABLE "ConnectionPlaces" (
    "connectionId" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "claims" JSONB NOT NULL,
    "version" BIGINT NOT NULL,

    CONSTRAINT "ConnectionPlaces_pkey" PRIMARY KEY ("connectionId")
);

-- AddForeignKey
ALTER TABLE "ConnectionPlaces" ADD CONSTRAINT "ConnectionPlaces_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;
