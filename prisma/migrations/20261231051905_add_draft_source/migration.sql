-- AlterTable
ALTER TABLE "CaseDraft" ADD COLUMN     "source" TEXT;
