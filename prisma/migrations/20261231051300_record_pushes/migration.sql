-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN     "pushedWith" TEXT,
ADD COLUMN     "suitePath" TEXT;

-- AlterTable
ALTER TABLE "DatasetVersion" ADD COLUMN     "commit" TEXT,
ADD COLUMN     "dirty" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "pushed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "SkillVersion" ADD COLUMN     "commit" TEXT,
ADD COLUMN     "dirty" BOOLEAN NOT NULL DEFAULT false;
