import { z } from "zod";

/** Postgres's integer. */
export const countSchema = z
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);
export const runNumberSchema = countSchema.min(1);
export const pageSizeSchema = z.number().int().min(1).max(200).default(50);

export const runSchema = z.object({ runNumber: runNumberSchema });
