import type { Metadata } from "next";
import type { ReactNode } from "react";

import { DatasetsPage } from "@/features/datasets/datasets-page";

export const metadata: Metadata = { title: "Datasets" };

export default function Page(): ReactNode {
  return <DatasetsPage />;
}
