import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";

import { type Outputs, useTRPC } from "@/lib/trpc";
import { toForm } from "@/lib/uploads";

type Fields = Parameters<typeof toForm>[0];

/** Adds a version when the fields name a `skillId`, and else creates a skill. Then it opens what it saved. */
export function useSaveSkill(): UseMutationResult<Outputs["skills"]["create"], Error, Fields> {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const create = useMutation(trpc.skills.create.mutationOptions());
  const addVersion = useMutation(trpc.skills.addVersion.mutationOptions());
  return useMutation({
    mutationFn: (fields) => (fields.skillId ? addVersion : create).mutateAsync(toForm(fields)),
    async onSuccess({ skillId, skillVersionId, number, created }) {
      if (!created) return;
      await queryClient.invalidateQueries({
        ...trpc.skills.get.queryFilter({ skillId }),
        refetchType: "all",
      });
      router.push(`/skills/${skillId}${number > 1 ? `?version=${skillVersionId}&tab=changes` : ""}`);
    },
  });
}
