import { type UseQueryResult, useQuery } from "@tanstack/react-query";

import { type Outputs, useTRPC } from "@/lib/trpc";

import type { Review } from "./types";

/** Fetches one whole file of the review's current revision. */
export function useReviewFile(
  { number: reviewNumber, revision }: Pick<Review, "number" | "revision">,
  path: string,
): UseQueryResult<Outputs["reviews"]["file"], { message: string }> {
  return useQuery(
    useTRPC().reviews.file.queryOptions({ reviewNumber, revision, path }, { staleTime: Infinity }),
  );
}
