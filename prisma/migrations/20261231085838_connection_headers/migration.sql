-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "encryptedHeaders" TEXT,
ADD COLUMN     "headerNames" TEXT[] DEFAULT ARRAY[]::TEXT[];
