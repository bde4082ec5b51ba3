import type { Metadata } from "next";
import type { ReactNode } from "react";

import { NeedsRole } from "@/components/needs-role";
import { ImportPage } from "@/features/datasets/import-page";

export const metadata: Metadata = { title: "Import dataset" };

export default function Page(): ReactNode {
  return (
    <NeedsRole scope="datasets:write">
      <ImportPage />
    </NeedsRole>
  );
}
