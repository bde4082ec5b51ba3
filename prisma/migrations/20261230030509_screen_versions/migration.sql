-- AlterTable
ALTER TABLE "Review" ADD COLUMN     "pushed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "SkillFile" ADD COLUMN     "screened" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "SkillVersion" ADD COLUMN     "guidanceEncoding" TEXT,
ADD COLUMN     "purgedPaths" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "pushedFrom" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "remainingHash" TEXT,
ADD COLUMN     "strays" JSONB;

-- A review that an API key requested was opened by `push --review`.
UPDATE "Review" SET "pushed" = true WHERE "requestedByName" LIKE 'API key "%" of %';
