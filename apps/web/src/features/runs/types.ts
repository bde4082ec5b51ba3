import type { Outputs } from "@/lib/trpc";

export type RunHeading = Outputs["runs"]["list"]["items"][number];
export type Run = Outputs["runs"]["get"];
export type Epoch = Run["epochs"][number];
export type CaseResult = Outputs["runs"]["cases"]["items"][number];
export type Trial = CaseResult["original"][number];
export type ListedCall = Outputs["runs"]["calls"]["items"][number];
export type Grid = NonNullable<Outputs["runs"]["grid"]>;
export type Tally = NonNullable<CaseResult["tally"]>;
