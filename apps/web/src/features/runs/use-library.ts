import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";

import type { Dataset } from "@/features/datasets/types";
import type { Skill } from "@/features/skills/types";
import { useTRPC } from "@/lib/trpc";

export type Library = { skills: Skill[]; datasets: Dataset[] };

type Page<Item> = { items: Item[]; nextCursor: string | null };

export async function everyItem<Item>(
  fetchPage: (page: { cursor: string | null; limit: number }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<Item> = await fetchPage({ cursor, limit: 200 });
    all.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor !== null);
  return all;
}

/** Every skill and dataset of the workspace, to choose from. */
export function useLibrary(): UseQueryResult<Library> {
  const trpc = useTRPC();
  const client = useQueryClient();
  return useQuery({
    queryKey: ["library"],
    // A list from an earlier visit would lack what was uploaded since, and a link to that would look broken.
    gcTime: 0,
    async queryFn() {
      const [skills, datasets] = await Promise.all([
        everyItem<Skill>((page) => client.fetchQuery(trpc.skills.list.queryOptions(page, { retry: false }))),
        everyItem<Dataset>((page) =>
          client.fetchQuery(trpc.datasets.list.queryOptions(page, { retry: false })),
        ),
      ]);
      return { skills, datasets };
    },
  });
}
