"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card, CardBody, CardHeader } from "@/components/card";
import { Failure } from "@/components/failure";
import { download } from "@/lib/download";
import { useTRPC } from "@/lib/trpc";
import { fromBase64 } from "@/lib/uploads";

import type { DatasetVersion } from "../types";

const FORMATS = [
  { format: "csv", label: "CSV", type: "text/csv" },
  { format: "jsonl", label: "JSON Lines", type: "application/jsonl" },
] as const;

export function ExportCard({ version }: { version: DatasetVersion }): ReactNode {
  const { cases } = useTRPC();
  const client = useQueryClient();
  const { mutate, isPending, variables, error } = useMutation({
    async mutationFn({ format, type }: (typeof FORMATS)[number]) {
      const options = cases.export.queryOptions({ datasetVersionId: version.id, format }, { gcTime: 0 });
      const { fileName, text, encoding } = await client.fetchQuery(options);
      if (encoding === "base64") download(fileName, fromBase64(text), "application/zip");
      else download(fileName, text, type);
    },
  });
  return (
    <Card>
      <CardHeader title={`Export version ${version.number}`} />
      <CardBody className="flex flex-wrap gap-2">
        {FORMATS.map((choice) => (
          <Button
            key={choice.format}
            icon={Download}
            aria-label={`Export as ${choice.label}`}
            busy={isPending && variables === choice}
            onClick={() => mutate(choice)}
          >
            {choice.label}
          </Button>
        ))}
      </CardBody>
      <Failure error={error} title="Not exported." flush />
    </Card>
  );
}
