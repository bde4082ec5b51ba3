"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { download } from "@/lib/download";
import { useTRPC } from "@/lib/trpc";

const FILES = {
  download: { label: "JSON", ending: "json", type: "application/json" },
  report: { label: "Report", ending: "html", type: "text/html" },
};

type DownloadButtonProps = {
  runNumber: number;
  file: keyof typeof FILES;
  onError(error: Error | null): void;
};

export function DownloadButton({ runNumber, file, onError }: DownloadButtonProps): ReactNode {
  const { label, ending, type } = FILES[file];
  const { runs } = useTRPC();
  const client = useQueryClient();
  const { mutate, isPending } = useMutation({
    mutationFn: () => client.fetchQuery(runs[file].queryOptions({ runNumber }, { gcTime: 0 })),
    onMutate: () => onError(null),
    onSuccess: (text) => download(`run-${runNumber}.${ending}`, text, type),
    onError,
  });
  return (
    <Button icon={Download} aria-label={`Download ${label}`} busy={isPending} onClick={() => mutate()}>
      {label}
    </Button>
  );
}
