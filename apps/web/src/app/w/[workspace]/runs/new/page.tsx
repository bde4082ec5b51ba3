import type { Metadata } from "next";
import type { ReactNode } from "react";

import { NeedsRole } from "@/components/needs-role";
import { NewRunPage } from "@/features/new-run/new-run-page";

export const metadata: Metadata = { title: "New run" };

export default function Page(): ReactNode {
  return (
    <NeedsRole scope="runs:write">
      <NewRunPage />
    </NeedsRole>
  );
}
