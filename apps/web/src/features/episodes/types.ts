import type { Run } from "@/features/runs/types";
import type { Outputs } from "@/lib/trpc";

export type Episode = NonNullable<Outputs["episodes"]["get"]>;
export type Step = Episode["steps"][number];
export type ToolStep = Extract<Step, { kind: "tool" }>;
export type ShownCheck = Episode["checks"][number];
export type ShownFile = Episode["files"][number];
export type WorkOverview = Outputs["episodes"]["summary"];
export type VersionSummary = WorkOverview["versions"][number];

/** An episode with the run that it belongs to. */
export type Placed = { run: Run; episode: Episode };
