import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { errorStatus } from "@/lib/errors";
import { useWorkspaceRouter } from "@/lib/navigation";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { toForm } from "@/lib/uploads";

type Fields = Parameters<typeof toForm>[0];

/** Adds a version when the fields name a `skillId`, and else creates a skill. Then it opens what it saved. */
export function useSaveSkill(
  onSaved: () => void,
): UseMutationResult<Outputs["skills"]["create"], Error, Fields> {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useWorkspaceRouter();
  const create = useMutation(trpc.skills.create.mutationOptions());
  const addVersion = useMutation(trpc.skills.addVersion.mutationOptions());
  const refresh = (skillId: string): Promise<void> =>
    queryClient.invalidateQueries({ ...trpc.skills.get.queryFilter({ skillId }), refetchType: "all" });
  return useMutation({
    async onError(error, { skillId }) {
      // The form can then say which version was saved meanwhile.
      if (errorStatus(error) === 409 && typeof skillId === "string") await refresh(skillId);
    },
    mutationFn: (fields) => (fields.skillId ? addVersion : create).mutateAsync(toForm(fields)),
    async onSuccess({ skillId, skillVersionId, number, created }) {
      if (!created) return;
      await refresh(skillId);
      onSaved();
      router.push(`/skills/${skillId}${number > 1 ? `?version=${skillVersionId}&tab=changes` : ""}`);
    },
  });
}
