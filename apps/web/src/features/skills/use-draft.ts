import { keepPreviousData, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { LIMITS } from "@whetstone/core/limits";
import { useState } from "react";

import { useTRPC } from "@/lib/trpc";
import { holdFile, toForm } from "@/lib/uploads";
import { useSettled } from "@/lib/use-settled";

import type { DraftPreview } from "./types";

const LINT_DELAY_MS = 400;

export type TextFile = { file: File; text: string; chosenAt: number };

export type Draft = {
  text: string;
  /** The file that the text came from. The server keeps its bytes wherever the text is untouched. */
  source: TextFile | null;
};

type TextFileReader = { read(file: File): void; error: Error | null };

/** Has the server decode a file, so that the editor shows what a run will read. */
export function useTextFile(
  reader: "readSkillFile" | "readGuidanceFile",
  onRead: (read: TextFile) => void,
): TextFileReader {
  const { mutateAsync } = useMutation(useTRPC().skills[reader].mutationOptions());
  const { mutate, error } = useMutation({
    mutationFn: async (chosen: File): Promise<TextFile> => {
      const file = await holdFile(chosen, LIMITS.skillBytes);
      return { file, ...(await mutateAsync(toForm({ file }))), chosenAt: Date.now() };
    },
  });
  return { read: (file) => mutate(file, { onSuccess: onRead }), error };
}

export function useDraft(text: string): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>({ text, source: null });
  return [draft, (change) => setDraft((present) => ({ ...present, ...change }))];
}

export function draftFields({ text, source }: Draft): { file?: File; text?: string } {
  return { file: source?.file, text: text === source?.text ? undefined : text };
}

/** How the draft reads, a moment after the typing stops. */
export function useDraftPreview(
  draft: Draft,
  typedName: string,
  skillId?: string,
): UseQueryResult<DraftPreview> {
  const { mutateAsync } = useMutation(useTRPC().skills.preview.mutationOptions({ gcTime: 0 }));
  const settled = useSettled(draft, LINT_DELAY_MS);
  const name = useSettled(typedName, LINT_DELAY_MS);
  return useQuery({
    queryKey: ["skill-draft", skillId, name, settled.source?.chosenAt, settled.text],
    queryFn: async () => ({
      ...(await mutateAsync(toForm({ ...draftFields(settled), name, skillId }))),
      text: settled.text,
    }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
