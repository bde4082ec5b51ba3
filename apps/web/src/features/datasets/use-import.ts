import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { GraderName } from "@whetstone/core";
import { LIMITS } from "@whetstone/core/limits";
import { useRouter } from "next/navigation";
import { useState } from "react";

import { useTRPC } from "@/lib/trpc";
import { holdFile, toForm } from "@/lib/uploads";

import type { ReadSettings } from "./import-settings";
import type { ColumnRole, ImportPreview } from "./types";

/** What a person has decided about one file. Choosing another file starts afresh. */
type Choices = {
  settings: ReadSettings;
  mapping: Record<string, ColumnRole>;
  grader?: GraderName;
  skipBadRows: boolean;
  skipUnsupportedChecks: boolean;
};

export type ImportFlow = {
  file: File | undefined;
  choices: Choices;
  /** Of the last choices that the server answered for, while `reading`. */
  preview: ImportPreview | undefined;
  /** Kept while a correction gives no preview, so that the correction can be undone. */
  lastDetected: ImportPreview["detected"] | undefined;
  reading: boolean;
  readError: Error | null;
  saving: boolean;
  /** What the server knows the reading or the saving by. */
  progressTag: string;
  saveError: { message: string } | null;
  chooseFile(file: File): void;
  change(choices: Partial<Choices>): void;
  readAs(settings: ReadSettings): void;
  readAgain(): void;
  /** `name` is for a new dataset. */
  save(name: string): void;
};

const NO_CHOICES: Choices = { settings: {}, mapping: {}, skipBadRows: false, skipUnsupportedChecks: false };

/** Read another way, a file has other columns. Another encoding alone changes no name that is plain ASCII. */
function mappingAfter({ settings, mapping }: Choices, next: ReadSettings): Choices["mapping"] {
  const sameColumns = (["format", "separator", "headerLine", "sheet"] as const).every(
    (name) => settings[name] === next[name],
  );
  return Object.fromEntries(Object.entries(mapping).filter(([name]) => sameColumns && /^[ -~]*$/.test(name)));
}

export function useImport(datasetId: string | undefined): ImportFlow {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const [choices, setChoices] = useState(NO_CHOICES);
  const held = useMutation({ mutationFn: (file: File) => holdFile(file, LIMITS.datasetBytes), gcTime: 0 });
  const [earlier, setEarlier] = useState<ImportPreview["detected"]>();
  const { settings, mapping, grader, skipUnsupportedChecks } = choices;
  // `crypto.randomUUID` is missing from a page that is served over plain HTTP.
  const [progressTag] = useState(() => Math.random().toString(36));
  const fields = {
    ...settings,
    file: held.data,
    mapping: JSON.stringify(mapping),
    grader,
    skipUnsupportedChecks: String(skipUnsupportedChecks),
    datasetId,
    progressTag,
  };

  const read = useMutation(trpc.datasets.preview.mutationOptions({ gcTime: 0 }));
  const preview = useQuery<ImportPreview>({
    queryKey: [
      "dataset-import",
      held.submittedAt,
      datasetId,
      settings,
      mapping,
      grader,
      skipUnsupportedChecks,
    ],
    queryFn: () => read.mutateAsync(toForm(fields)),
    enabled: held.isSuccess,
    placeholderData: (last, query) => (query?.queryKey[1] === held.submittedAt ? last : undefined),
    // Each reading uploads the whole file again.
    staleTime: Infinity,
    retry: false,
    gcTime: 0,
  });
  const save = useMutation(
    trpc.datasets.save.mutationOptions({
      gcTime: 0,
      async onSuccess(saved) {
        const filter = trpc.datasets.get.queryFilter({ datasetId: saved.datasetId });
        await queryClient.invalidateQueries({ ...filter, refetchType: "all" });
        router.push(`/datasets/${saved.datasetId}`);
      },
    }),
  );

  const lastDetected = preview.data?.detected ?? earlier;

  function change(changed: Partial<Choices>): void {
    setEarlier(lastDetected);
    // Another mapping can make other rows bad, and those have not been agreed to.
    setChoices({ ...choices, ...(changed.mapping && { skipBadRows: false }), ...changed });
  }

  return {
    lastDetected,
    progressTag,
    file: held.data,
    choices,
    preview: preview.data,
    reading: held.isPending || preview.isFetching,
    readError: held.error ?? preview.error,
    saving: save.isPending || save.isSuccess,
    saveError: save.error,
    chooseFile(file) {
      setChoices(NO_CHOICES);
      setEarlier(undefined);
      if (save.isError) save.reset();
      held.mutate(file);
    },
    change,
    readAs: (next) => change({ settings: next, mapping: mappingAfter(choices, next) }),
    readAgain: () => void preview.refetch(),
    save: (name) => save.mutate(toForm({ ...fields, name, skipBadRows: String(choices.skipBadRows) })),
  };
}
