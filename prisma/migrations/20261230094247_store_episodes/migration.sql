-- AlterTable
ALTER TABLE "Call" ADD COLUMN     "details" JSON,
ADD COLUMN     "part" TEXT;

-- AlterTable
ALTER TABLE "Trial" ADD COLUMN     "checks" JSONB,
ADD COLUMN     "leftOut" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "work" JSONB;

-- CreateTable
CREATE TABLE "DatasetFile" (
    "workspaceId" TEXT NOT NULL,
    "datasetId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "DatasetFile_pkey" PRIMARY KEY ("datasetId","hash")
);

-- CreateTable
CREATE TABLE "LiveEpisode" (
    "workspaceId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "callKey" TEXT NOT NULL,
    "documentsHash" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "steps" JSONB NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LiveEpisode_pkey" PRIMARY KEY ("runId","callKey")
);

-- AddForeignKey
ALTER TABLE "DatasetFile" ADD CONSTRAINT "DatasetFile_datasetId_fkey" FOREIGN KEY ("datasetId") REFERENCES "Dataset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LiveEpisode" ADD CONSTRAINT "LiveEpisode_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Every stored run is a chat run. Settings are kept in two places: in their own column, and inside the state.
UPDATE "Run" r SET
  config = r.config || added.settings,
  state = r.state || jsonb_build_object('version', 4, 'config', (r.state->'config') || added.settings)
FROM (
  SELECT '{
    "harness": "chat",
    "whyHarness": "The run began before Whetstone had an agent.",
    "sandbox": "auto",
    "load": "auto",
    "maxTurns": null,
    "timeLimitMs": null,
    "editScripts": false
  }'::jsonb AS settings
) added;
