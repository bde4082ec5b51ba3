import type { Metadata } from "next";
import type { ReactNode } from "react";

import { BarePage } from "@/features/shell/bare-page";
import { NotFoundPage } from "@/features/shell/not-found-page";

export const metadata: Metadata = { title: "Page not found" };

export default function NotFound(): ReactNode {
  return (
    <BarePage>
      <NotFoundPage />
    </BarePage>
  );
}
