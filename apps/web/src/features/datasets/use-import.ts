import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { LIMITS } from "@whetstone/core/limits";
import { useState } from "react";

import type { ChosenFolder } from "@/features/skills/pack-folder";
import { errorStatus } from "@/lib/errors";
import { useWorkspaceRouter } from "@/lib/navigation";
import { useTRPC } from "@/lib/trpc";
import { type Sent, watched } from "@/lib/upload-progress";
import { holdFile, toForm } from "@/lib/uploads";
import { useKept } from "@/lib/use-kept";
import { useUrlState } from "@/lib/use-url-state";

import {
  type Choices,
  type ChoicesFor,
  choicesForNext,
  hasChoices,
  lastChoices,
  mappingAfter,
  NO_CHOICES,
} from "./import-choices";
import type { ReadSettings } from "./import-settings";
import { newKey } from "./new-key";
import type { Dataset, DatasetVersion, ImportPreview } from "./types";

/** All of the form but the file itself, which is too large for a tab to keep through a reload. */
type Form = ChoicesFor & {
  /** The file that the choices were first made for, when that is an earlier one. */
  carriedFrom?: string;
  name?: string;
  /** The skill that a new dataset is linked to, or "" for none. */
  skillId?: string;
  /** The dataset that the person chose to add a version to. */
  datasetId?: string;
  /** The number of the dataset's latest version when the import began. */
  beganAt?: number;
  importKey: string;
};

export type ImportFlow = {
  /** The dataset that gets the new version. Undefined when a new dataset is being created. */
  dataset: Dataset | undefined;
  /** A version that was saved since the import began. */
  newer: DatasetVersion | undefined;
  file: File | undefined;
  /** The name of a file that was chosen before Back or a reload, and has to be chosen again. */
  awaited: string | undefined;
  name: string;
  skillId: string;
  choices: Choices;
  carriedFrom: string | undefined;
  /** While `reading` is true, this is still the preview for the previous choices. */
  preview: ImportPreview | undefined;
  /**
   * The last detected settings. They are kept when a correction makes the file unreadable, so that the user can undo
   * it.
   */
  lastDetected: ImportPreview["detected"] | undefined;
  reading: boolean;
  readError: Error | null;
  saving: boolean;
  /** The id with which the page asks the server for the progress of reading or saving. */
  progressTag: string;
  sent: Sent | undefined;
  saveError: { message: string } | null;
  chooseFile(file: File): void;
  chooseFolder(folder: ChosenFolder): void;
  setName(name: string): void;
  setSkillId(skillId: string): void;
  addTo(datasetId: string): void;
  change(choices: Partial<Choices>): void;
  readAs(settings: ReadSettings): void;
  readAgain(): void;
  /** Clears the choices. If no file is loaded, it clears the name too. */
  startAfresh(): void;
  /** Discards the kept form, for when the user leaves the page on purpose. */
  abandon(): void;
  save(): void;
};

/** With `given`, it imports a new version of that dataset. */
export function useImport(given: Dataset | undefined): ImportFlow {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useWorkspaceRouter();
  const [kept, setKept, forget] = useKept<Form | null>(`import into ${given?.id ?? "a new dataset"}`, null);
  // A copy of the discarded form, which stays on screen until the next page has loaded.
  const [left, setLeft] = useState<Form | null>(null);
  const form = kept ?? left;
  const update = (changes: Partial<Form>): void => setKept((now) => now && { ...now, ...changes });
  function abandon(): void {
    setLeft(form);
    forget();
  }

  const datasetId = given?.id ?? form?.datasetId;
  const { data: dataset } = useQuery(trpc.datasets.get.queryOptions(datasetId ? { datasetId } : skipToken));
  const [openedAt] = useState(given?.latest.number);
  const held = useMutation({ mutationFn: (file: File) => holdFile(file, LIMITS.datasetBytes), gcTime: 0 });
  const [earlier, setEarlier] = useState<ImportPreview["detected"]>();
  const choices = form?.choices ?? NO_CHOICES;
  const { settings, mapping, grader, suite, skipUnsupportedChecks } = choices;
  const [progressTag] = useState(newKey);
  const [sent, setSent] = useState<Sent>();
  const fields = {
    ...settings,
    mapping: JSON.stringify(mapping),
    grader,
    suite,
    skipUnsupportedChecks: String(skipUnsupportedChecks),
    datasetId,
    progressTag,
  };
  function upload(more: Record<string, string | undefined> = {}): FormData {
    setSent(undefined);
    return watched(toForm({ ...fields, ...more, file: held.data }), setSent);
  }

  const read = useMutation(trpc.datasets.preview.mutationOptions({ gcTime: 0 }));
  const preview = useQuery<ImportPreview>({
    queryKey: ["dataset-import", held.submittedAt, fields],
    queryFn: () => read.mutateAsync(upload()),
    enabled: held.isSuccess,
    placeholderData: (last, query) => (query?.queryKey[1] === held.submittedAt ? last : undefined),
    // Each reading uploads the whole file again.
    staleTime: Infinity,
    retry: false,
    gcTime: 0,
  });
  const refresh = (id: string): Promise<void> =>
    queryClient.invalidateQueries({
      ...trpc.datasets.get.queryFilter({ datasetId: id }),
      refetchType: "all",
    });
  const save = useMutation(
    trpc.datasets.save.mutationOptions({
      gcTime: 0,
      onError: (error) => datasetId && errorStatus(error) === 409 && refresh(datasetId),
      async onSuccess(saved) {
        abandon();
        await refresh(saved.datasetId);
        router.push(`/datasets/${saved.datasetId}`);
      },
    }),
  );
  const join = useMutation({
    mutationFn: (id: string) => queryClient.fetchQuery(trpc.datasets.get.queryOptions({ datasetId: id })),
    onSuccess(found) {
      const last = lastChoices(found);
      const carried = held.data && !hasChoices(choices) && choicesForNext(last, held.data);
      update({ datasetId: found.id, beganAt: found.latest.number });
      if (carried && hasChoices(carried)) update({ choices: carried, carriedFrom: last?.fileName });
    },
  });

  const lastDetected = preview.data?.detected ?? earlier;
  const name = form?.name ?? preview.data?.suggestedName ?? "";
  const [askedSkillId] = useUrlState("skill");
  const skillId = form?.skillId ?? askedSkillId;

  function change(changed: Partial<Choices>): void {
    setEarlier(lastDetected);
    // A new mapping can make different rows bad, so the user must agree again to skip them.
    update({ choices: { ...choices, ...(changed.mapping && { skipBadRows: false }), ...changed } });
  }

  function chooseFile(file: File): void {
    const last = form ?? lastChoices(dataset);
    const next = choicesForNext(last, file);
    const carriedFrom = hasChoices(next) ? last?.fileName : undefined;
    const begun = form ?? { importKey: newKey(), beganAt: openedAt };
    setEarlier(undefined);
    if (save.isError) save.reset();
    held.mutate(file);
    setKept({ ...begun, fileName: file.name, fileSize: file.size, choices: next, carriedFrom });
  }

  const packing = useMutation({
    mutationFn: async (folder: ChosenFolder) =>
      chooseFile(await (await import("./pack-dataset")).packDataset(folder)),
    gcTime: 0,
  });

  const latest = dataset?.latest;
  return {
    chooseFolder: packing.mutate,
    ...{ dataset, name, skillId, choices, lastDetected, progressTag, sent, chooseFile, change, abandon },
    newer: latest && latest.number > (kept?.beganAt ?? latest.number) ? latest : undefined,
    file: held.data,
    awaited:
      held.isIdle && kept && (kept.name || kept.datasetId || hasChoices(choices)) ? kept.fileName : undefined,
    carriedFrom: form?.carriedFrom,
    preview: preview.data,
    reading: packing.isPending || held.isPending || preview.isFetching,
    readError:
      (packing.submittedAt >= held.submittedAt ? packing.error : null) ?? held.error ?? preview.error,
    saving: save.isPending || save.isSuccess,
    saveError: save.error ?? join.error,
    setName: (typed) => update({ name: typed }),
    setSkillId: (chosen) => update({ skillId: chosen }),
    addTo: join.mutate,
    readAs: (next) => change({ settings: next, mapping: mappingAfter(choices, next) }),
    readAgain: () => void preview.refetch(),
    startAfresh: () => (held.data ? update({ choices: NO_CHOICES, carriedFrom: undefined }) : forget()),
    save() {
      const [importKey, latestSeen] = [form?.importKey, latest?.number.toString()];
      const shown = preview.data?.archive?.suite;
      const link = datasetId || skillId === "" ? {} : { skillId };
      save.mutate(
        upload({
          name,
          ...link,
          importKey,
          latestSeen,
          suite: shown,
          skipBadRows: String(choices.skipBadRows),
        }),
      );
    },
  };
}
