"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";

import type { Dataset } from "./types";

export const DATASETS_TRAIL = [{ label: "Datasets", href: "/datasets" }];

/** A page about one dataset. It keeps a heading and a way back while the dataset is loading or missing. */
export function WithDataset({
  id,
  children,
}: {
  id: string;
  children(dataset: Dataset): ReactNode;
}): ReactNode {
  const query = useQuery(useTRPC().datasets.get.queryOptions({ datasetId: id }));
  return (
    <>
      {!query.data && <PageHeader title="Dataset" breadcrumbs={DATASETS_TRAIL} />}
      <QueryState query={query}>{children}</QueryState>
    </>
  );
}
