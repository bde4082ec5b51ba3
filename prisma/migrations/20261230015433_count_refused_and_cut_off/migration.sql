-- AlterTable
ALTER TABLE "Call" ADD COLUMN     "refused" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Trial" ADD COLUMN     "cutOff" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "refused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "taken" JSONB;
