"use client";

import type { ReactNode } from "react";

import { PageHeader } from "@/components/page-header";

import { LibraryBody } from "./library-body";

export function LibraryPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Library"
        description="How each live skill does on its own suites, and which skill takes whose queries."
      />
      <LibraryBody />
    </>
  );
}
