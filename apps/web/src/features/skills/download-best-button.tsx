"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { FolderArchive } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { download } from "@/lib/download";
import { useTRPC } from "@/lib/trpc";
import { fromBase64 } from "@/lib/uploads";

type DownloadBestButtonProps = { runNumber: number; onError(error: Error | null): void };

/** Downloads the whole folder of a run's best version, as a zip. */
export function DownloadBestButton({ runNumber, onError }: DownloadBestButtonProps): ReactNode {
  const { runs } = useTRPC();
  const client = useQueryClient();
  const { mutate, isPending } = useMutation({
    mutationFn: () => client.fetchQuery(runs.bestFolder.queryOptions({ runNumber }, { gcTime: 0 })),
    onMutate: () => onError(null),
    onSuccess: ({ fileName, base64 }) => download(fileName, fromBase64(base64), "application/zip"),
    onError,
  });
  return (
    <Button
      icon={FolderArchive}
      aria-label="Download the best version's zip"
      busy={isPending}
      onClick={() => mutate()}
    >
      Zip
    </Button>
  );
}
