import { type UseQueryResult, useQuery } from "@tanstack/react-query";

import { type Outputs, useTRPC } from "@/lib/trpc";

export type FileDifference = Outputs["compare"]["files"][number];

type Version = { runNumber: number; candidate: number };

/** How the files beside SKILL.md differ between two versions that runs tried. */
export function useFileDifferences(
  from: Version,
  to: Version,
): UseQueryResult<FileDifference[], { message: string }> {
  const input = { ...to, baselineRunNumber: from.runNumber, baselineCandidate: from.candidate };
  return useQuery(useTRPC().compare.files.queryOptions(input, { staleTime: Infinity }));
}
