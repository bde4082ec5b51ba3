-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "cloud" JSONB;
