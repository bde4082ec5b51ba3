import type { Metadata } from "next";
import type { ReactNode } from "react";

import { DatasetPage } from "@/features/datasets/dataset-page";

export const metadata: Metadata = { title: "Dataset" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <DatasetPage id={(await params).id} />;
}
