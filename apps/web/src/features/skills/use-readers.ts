import { keepPreviousData, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { LIMITS } from "@whetstone/core/limits";

import { useTRPC } from "@/lib/trpc";
import { fromBase64, holdFile, toForm } from "@/lib/uploads";
import { useSettled } from "@/lib/use-settled";

import type { Draft, Source } from "./draft";
import type { ChosenFolder } from "./pack-folder";
import type { DraftPreview } from "./types";

const LINT_DELAY_MS = 400;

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
export function useSkillSource(onRead: (source: Source, file: File) => void): Reader<File | ChosenFolder> {
  const { mutateAsync } = useMutation(useTRPC().skills.readSkillFile.mutationOptions());
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (chosen: File | ChosenFolder): Promise<[Source, File]> => {
      const file = await hold(chosen);
      const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
      return [{ ...(await mutateAsync(toForm({ file }))), id, name: file.name }, file];
    },
  });
  return {
    read: (chosen) => mutate(chosen, { onSuccess: (read) => onRead(...read) }),
    busy: isPending,
    error,
  };
}

export function useGuidanceFile(onRead: (text: string, base64: string) => void): Reader<File> {
  const { mutateAsync } = useMutation(useTRPC().skills.readGuidanceFile.mutationOptions());
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (chosen: File) =>
      mutateAsync(toForm({ file: await holdFile(chosen, LIMITS.skillBytes) })),
  });
  return {
    read: (file) => mutate(file, { onSuccess: ({ text, base64 }) => onRead(text, base64) }),
    busy: isPending,
    error,
  };
}

/** The text to send with the draft's file. Undefined when it is the same as the file's. */
export function typedText({ text, source }: Draft): string | undefined {
  return text === source?.text ? undefined : text;
}

/** A preview is asked for at every pause in the typing, so it sends SKILL.md without its package. */
function previewFields(draft: Draft): { file: File | undefined; text: string | undefined; name: string } {
  const { source, name } = draft;
  return {
    file: source ? new File([fromBase64(source.base64)], "SKILL.md") : undefined,
    text: typedText(draft),
    name,
  };
}

/** Asks the server to parse and check the draft, shortly after the typing stops. */
export function useDraftPreview(draft: Draft, skillId?: string): UseQueryResult<DraftPreview> {
  const { mutateAsync } = useMutation(useTRPC().skills.preview.mutationOptions({ gcTime: 0 }));
  const settled = useSettled(draft, LINT_DELAY_MS);
  return useQuery({
    queryKey: ["skill-draft", skillId, settled.name, settled.source?.id, settled.text],
    queryFn: async () => ({
      ...(await mutateAsync(toForm({ ...previewFields(settled), skillId }))),
      text: settled.text,
    }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
