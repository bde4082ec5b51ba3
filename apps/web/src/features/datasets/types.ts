import type { Outputs } from "@/lib/trpc";

export type Dataset = Outputs["datasets"]["get"];
export type DatasetVersion = Dataset["latest"];
/** A dataset and its selected version. */
export type Selection = { dataset: Dataset; version: DatasetVersion };
export type StoredCase = Outputs["datasets"]["cases"]["items"][number];
export type ImportPreview = Outputs["datasets"]["preview"];
export type ColumnRole = ImportPreview["columns"][number]["role"];
