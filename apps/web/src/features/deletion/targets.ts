import type { Outputs } from "@/lib/trpc";

export type Target =
  { runNumber: number } | { datasetId: string; name: string } | { skillId: string; name: string };
export type Kind = "run" | "dataset" | "skill";
export type Preview = Outputs["deletion"]["run"]["preview"];

export function kindOf(target: Target): Kind {
  if ("runNumber" in target) return "run";
  return "datasetId" in target ? "dataset" : "skill";
}
