-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN "deletedOpeners" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- The numbers of these runs were not kept. As 0 they count as earlier than any other, which never understates.
UPDATE "Dataset" SET "deletedOpeners" = array_fill(0, ARRAY["deletedOpenings"]);

ALTER TABLE "Dataset" DROP COLUMN "deletedOpenings";
