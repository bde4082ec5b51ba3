-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN     "skillId" TEXT;

-- AddForeignKey
ALTER TABLE "Dataset" ADD CONSTRAINT "Dataset_skillId_fkey" FOREIGN KEY ("skillId") REFERENCES "Skill"("id") ON DELETE SET NULL ON UPDATE CASCADE;
