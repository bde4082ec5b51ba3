import { keepPreviousData, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { LIMITS } from "@whetstone/core/limits";
import { useState } from "react";

import { type Outputs, useTRPC } from "@/lib/trpc";
import { fromBase64, holdFile, toForm } from "@/lib/uploads";
import { useSettled } from "@/lib/use-settled";

import type { ChosenFolder } from "./pack-folder";
import type { DraftPreview } from "./types";

const LINT_DELAY_MS = 400;

/** A SKILL.md, or a zip with one in it, as the server read it. */
export type Source = Outputs["skills"]["readSkillFile"] & { file: File; chosenAt: number };

export type Draft = {
  text: string;
  /** The file that the text came from. The server keeps its bytes wherever the text is untouched. */
  source: Source | null;
};

type Reader<Chosen> = { read(chosen: Chosen): void; busy: boolean; error: Error | null };

async function hold(chosen: File | ChosenFolder): Promise<File> {
  if (!(chosen instanceof File)) return (await import("./pack-folder")).packFolder(chosen);
  // The limits of a package are on what it unpacks to, which only the server's reader can tell.
  const isZip =
    (await chosen
      .slice(0, 2)
      .text()
      .catch(() => "")) === "PK";
  return holdFile(chosen, isZip ? LIMITS.datasetBytes : LIMITS.skillBytes);
}

/** Has the server read a file or a folder, so that the editor shows what a run will read. */
export function useSkillSource(onRead: (source: Source) => void): Reader<File | ChosenFolder> {
  const { mutateAsync } = useMutation(useTRPC().skills.readSkillFile.mutationOptions());
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (chosen: File | ChosenFolder): Promise<Source> => {
      const file = await hold(chosen);
      return { file, ...(await mutateAsync(toForm({ file }))), chosenAt: Date.now() };
    },
  });
  return { read: (chosen) => mutate(chosen, { onSuccess: onRead }), busy: isPending, error };
}

export function useGuidanceFile(onRead: (text: string) => void): Reader<File> {
  const { mutateAsync } = useMutation(useTRPC().skills.readGuidanceFile.mutationOptions());
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (chosen: File) =>
      mutateAsync(toForm({ file: await holdFile(chosen, LIMITS.skillBytes) })),
  });
  return { read: (file) => mutate(file, { onSuccess: ({ text }) => onRead(text) }), busy: isPending, error };
}

export function useDraft(text: string): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>({ text, source: null });
  return [draft, (change) => setDraft((present) => ({ ...present, ...change }))];
}

export function draftFields({ text, source }: Draft): { file?: File; text?: string } {
  return { file: source?.file, text: text === source?.text ? undefined : text };
}

/** A preview is asked for at every pause in the typing, so it sends SKILL.md without its package. */
function previewFields(draft: Draft): { file?: File; text?: string } {
  const base64 = draft.source?.package?.base64;
  return { ...draftFields(draft), ...(base64 && { file: new File([fromBase64(base64)], "SKILL.md") }) };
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
      ...(await mutateAsync(toForm({ ...previewFields(settled), name, skillId }))),
      text: settled.text,
    }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
