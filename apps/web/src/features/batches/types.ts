import type { Outputs } from "@/lib/trpc";

export type BatchHeading = Outputs["batches"]["list"]["items"][number];
export type Batch = Outputs["batches"]["get"];
export type BatchPlan = Outputs["batches"]["plan"];
export type BatchSettings = BatchHeading["settings"];
export type Schedule = NonNullable<Outputs["batches"]["schedule"]>;
