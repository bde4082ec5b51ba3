"use client";

import type { ReactNode } from "react";

import { useUrlState } from "@/lib/use-url-state";

import { ImportForm } from "./import-form";
import { WithDataset } from "./with-dataset";

export function ImportPage(): ReactNode {
  const [id] = useUrlState("dataset");
  if (!id) return <ImportForm />;
  return <WithDataset id={id}>{(dataset) => <ImportForm key={id} dataset={dataset} />}</WithDataset>;
}
