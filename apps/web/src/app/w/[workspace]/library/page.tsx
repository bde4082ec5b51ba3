import type { Metadata } from "next";
import type { ReactNode } from "react";

import { LibraryPage } from "@/features/library/library-page";

export const metadata: Metadata = { title: "Library" };

export default function Page(): ReactNode {
  return <LibraryPage />;
}
